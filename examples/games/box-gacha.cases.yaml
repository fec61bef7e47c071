game: box-gacha.yaml
cases:
  - name: a prize leaves the box
    faces: [chest]
    expect: { rule: prize, rewards: { gems: 100 }, left: { box: 49 } }
  - name: a prize that is gone cannot come
    state: { drawn: { box: { chest: 2 } } }
    faces: [chest]
    expect: { error: out-of-stock }
  - name: the last draw is the dragon, and the box is full again
    state: { drawn: { box: { chest: 2, purse: 7, potion: 15, herb: 25 } } }
    draws: [0]
    expect: { rule: grand_prize, rewards: { dragons: 1 }, popups: [new_box], left: { box: 50 } }
odds:
  - { figure: rules.grand_prize, equals: 2/51 }
  - { figure: wait.grand_prize.max, equals: 50 }
  - { figure: rtp, equals: 2/3 }
