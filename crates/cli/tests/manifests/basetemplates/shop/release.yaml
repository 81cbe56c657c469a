{% from "macros.j2" import metadata -%}
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
{{ metadata(customer, namespace) }}
spec:
  interval: 10m
  chart:
    spec:
      chart: shop
      version: "{{ version | default('1.10') }}"
      sourceRef: {kind: HelmRepository, name: charts}
  values:
    replicas: {{ size.replicas }}
    memory: {{ size.memory }}
    fileMode: 0640
    hosts:
      {%- for domain in domains %}
      - {{ customer | lower }}.{{ domain }}
      {%- endfor %}
---
apiVersion: v1
kind: ConfigMap
{{ metadata(customer, namespace) }}
data:
  country: "{{ country }}"
  banner: |
    Welcome, {{ customer }}
    This is {{ labels.stage }}
