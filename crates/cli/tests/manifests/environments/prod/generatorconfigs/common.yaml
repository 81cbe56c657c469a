generatorconfigversion: 1
templateset: space
id: common
substitution_parameters:
  namespace: shops-prod
  labels: {team: retail, stage: prod}
  size: {replicas: 1, memory: 1Gi}
  domains: [prod.example.com]
---
generatorconfigversion: 1
templateset: shop
id: north
import_substitution_parameters: [common]
substitution_parameters:
  customer: North
  country: "NO"
  size: {replicas: 2}
