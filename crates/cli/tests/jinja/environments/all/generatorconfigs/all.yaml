generatorconfigversion: 1
templateset: all
substitution_parameters:
  name: Shop North-east
  words: [pear, Apple, fig, pear]
  numbers: [3, 1, 2]
  ratio: 1.50
  big: 1.0e+20
  mode: 0644
  minutes: 12:30
  day: 2020-01-01
  flag: yes
  nothing:
  ports: {80: http, 443: https}
  labels: &labels {team: retail, app: shop, note: "it's <é>"}
  more: {<<: *labels, app: other}
  users:
    - {name: ann, age: 31, admin: true}
    - {name: bob, age: 25, admin: false}
    - {name: cy, age: 31, admin: false}
  script: |
    echo one

    echo two
