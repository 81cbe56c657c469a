generatorconfigversion: 1
templateset: space
id: common
substitution_parameters:
  namespace: shops-dev
  labels: {team: retail, stage: dev}
  size: {replicas: 1, memory: 1Gi}
  domains: [dev.example.com]
---
generatorconfigversion: 1
templateset: shop
id: north
import_substitution_parameters: [common]
substitution_parameters:
  customer: North
  country: "NO"
  size: {replicas: 2}
