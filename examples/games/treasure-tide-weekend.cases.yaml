game: treasure-tide-weekend.yaml
cases:
  - name: a pearl hunt pays three pearls, and its coins as on any day
    faces: [clover, clover, 3]
    draws: [11] # Of 13: 6 to 11 are the pearl.
    expect: { result: pearl, payout: { coins: 22, pearls: 3 } }
  - name: a clover still doubles a pair
    faces: [4, 4, clover]
    expect: { rules: [clover_boost, pair], rewards: { coins: 16 } }
  - { name: a triple, faces: [2, 2, 2], expect: { rule: triple } }
  - { name: a straight, faces: [3, 1, 2], expect: { rule: straight } }
  - name: the guarantee is kept
    state: { stakes: { dry: { 1: 24 } } }
    faces: [1, 2, 4]
    draws: [6]
    expect: { rule: pity }
odds:
  - { figure: rtp, min: 0.9, max: 0.97 }
