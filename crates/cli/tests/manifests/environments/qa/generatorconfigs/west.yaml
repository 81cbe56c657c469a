# North changes `size`, which must not reach this config.
generatorconfigversion: 1
templateset: shop
import_substitution_parameters: [common]
substitution_parameters: {customer: West, country: DK}
