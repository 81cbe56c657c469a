apiVersion: v1
kind: Namespace
metadata:
  name: {{ name }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ name }}-settings
  namespace: {{ name }}
data:
  tier: {{ tier | default("basic") }}
