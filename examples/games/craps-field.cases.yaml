game: craps-field.yaml
cases:
  - { name: two pays 2 to 1, faces: [1, 1], expect: { rules: [field, two], rewards: { chips: 3 } } }
  - { name: twelve pays 2 to 1, faces: [6, 6], expect: { rules: [field, twelve], rewards: { chips: 3 } } }
  - { name: seven loses, faces: [3, 4], expect: { outcome: none } }
odds:
  - { figure: rules.field, equals: 16/36 }
  - { name: the house edge is 1/18, figure: rtp, equals: 17/18 }
  - { name: with a triple 12 it is 1/36, figure: rtp, equals: 35/36, request: { inputs: { twelve_pays: 3 } } }
