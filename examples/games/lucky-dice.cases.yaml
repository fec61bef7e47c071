game: lucky-dice.json
cases:
  - name: two numbers pay their sum
    faces: [2, 6]
    expect: { rule: normal_all_numbers_reward, rewards: { coins: 8 }, cost: 10 }
  - name: a clover doubles the reward
    faces: [6, clover]
    expect: { rule: normal_number_clover_bonus, rewards: { coins: 12 } }
  - name: two clovers start Lucky Dice, and pay nothing yet
    faces: [clover, clover]
    draws: [0]
    expect: { outcome: mode, rewards: {}, result: rocket, slots: 3, mode: slap_down_normal }
  - name: the multiplier scales the cost and the payout
    faces: [clover, clover]
    draws: [1]
    request: { multiplier: 5 }
    expect: { mode: treasure_heist_normal, cost: 50, payout: { coins: 400 } }
odds:
  - { figure: rules.normal_clover_clover_lucky_dice, equals: 1/36 }
  - { figure: rules.normal_number_clover_bonus, equals: 10/36 }
  - { figure: rules.normal_all_numbers_reward, equals: 25/36 }
  - { figure: rtp, min: 0.92, max: 0.96 }
