game: poker-dice.yaml
cases:
  - { faces: [4, 4, 4, 4, 4], expect: { rule: five_of_a_kind } }
  - { faces: [4, 1, 4, 4, 4], expect: { rule: four_of_a_kind } }
  - { faces: [6, 2, 4, 3, 5], expect: { rule: straight } }
  - { faces: [2, 5, 2, 5, 2], expect: { rule: full_house } }
  - { faces: [2, 5, 2, 6, 2], expect: { rule: three_of_a_kind } }
  - { faces: [2, 5, 2, 5, 1], expect: { rule: two_pair } }
  - { faces: [2, 5, 2, 3, 4], expect: { rule: one_pair, outcome: none } }
  - { faces: [1, 2, 3, 4, 6], expect: { rule: bust, outcome: none } }
# The standard table for one throw.
odds:
  - { figure: rules.five_of_a_kind, equals: 6/7776 }
  - { figure: rules.four_of_a_kind, equals: 150/7776 }
  - { figure: rules.straight, equals: 240/7776 }
  - { figure: rules.full_house, equals: 300/7776 }
  - { figure: rules.three_of_a_kind, equals: 1200/7776 }
  - { figure: rules.two_pair, equals: 1800/7776 }
  - { figure: rules.one_pair, equals: 3600/7776 }
  - { figure: rules.bust, equals: 480/7776 }
