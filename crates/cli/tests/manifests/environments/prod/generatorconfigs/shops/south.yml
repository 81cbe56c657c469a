generatorconfigversion: 1
templateset: shop
import_substitution_parameters: [north]
substitution_parameters:
  customer: South
  version: "2.0"
  size: {memory: 4Gi}
  domains: [example.com, example.org]
overrides:
  - manifest: {kind: HelmRelease, namespace: shops-prod, name: shop-south}
    values:
      metadata:
        annotations: {example.com/paused: "no"}
      spec:
        values:
          hosts: [south.example.net]
          fileMode:
