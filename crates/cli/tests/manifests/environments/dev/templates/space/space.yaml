apiVersion: v1
kind: Namespace
metadata:
  name: {{ namespace }}
  labels:
    {%- for key, value in labels.items() %}
    {{ key }}: {{ value | tojson }}
    {%- endfor %}
