apiVersion: v1
kind: ConfigMap
metadata:
  name: shop-{{ name }}
data:
  country: {{ country | tojson }}
  banner: Welcome to {{ name | title }}
