game: sic-bo-small.yaml
cases:
  - { name: ten is small, faces: [1, 3, 6], expect: { rewards: { chips: 2 } } }
  - { name: a triple loses, faces: [2, 2, 2], expect: { rule: false, outcome: none } }
odds:
  - { figure: rules.small, equals: 105/216 }
  - { name: the house edge is 1/36, figure: rtp, equals: 35/36 }
