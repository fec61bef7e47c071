game: lucky-dice-deluxe.yaml
# By their weights, the draws 0 to 2 pick the rocket, 3 to 5 the thief, 6 and 7 the chest, 8 the bomb and 9 to 11 the key.
cases:
  - name: numbers pay their sum
    faces: [2, 6]
    expect: { rule: numbers, rewards: { coins: 8 } }
  - name: a clover doubles the number beside it
    faces: [6, clover]
    expect: { rule: one_clover, rewards: { coins: 12 } }

  - name: the rocket starts Slap Down, and waits
    faces: &clovers [clover, clover]
    draws: [0]
    expect: { result: rocket, mode: slap_down_normal, outcome: choice, options: [slap, take], rewards: {} }
  - name: slaps raise the pot until it is taken
    faces: *clovers
    draws: [0]
    choices: [slap, slap, take]
    throws: [[hit], [smash]]
    expect: { rewards: { coins: 100 }, cost: 10 }
  - name: a miss pays half
    faces: *clovers
    draws: [0]
    choices: [slap, slap]
    throws: [[hit], [miss]]
    expect: { rules: [two_clovers, slap_landed, slap_missed], rewards: { coins: 25 } }
  - name: a full pot can only be taken
    state: { round: { phaseId: slap_or_take }, counters: { pot: 200 } }
    expect: { options: [take] }
  - name: the bomb doubles Slap Down
    faces: *clovers
    draws: [8]
    choices: [slap, take]
    throws: [[hit]]
    expect: { result: bomb, mode: slap_down_normal, rewards: { coins: 100 } }

  - name: the first three of a kind end the heist
    faces: *clovers
    draws: [3]
    choices: [open, open, open, open, open, open, open]
    throws: [[ring], [coin], [cash], [ring], [coin], [cash], [coin]]
    expect: { result: thief, mode: treasure_heist_normal, rewards: { coins: 50 }, left: { doors: 5 }, options: [] }
  - name: three bundles of cash
    state: { round: { phaseId: pick_door }, drawn: { doors: { cash: 2 } } }
    choices: [open]
    throws: [[cash]]
    expect: { rule: large_heist, rewards: { coins: 80 } }
  - name: three rings, at the round's stake
    request: { multiplier: 5 }
    state: { round: { phaseId: pick_door }, drawn: { doors: { ring: 2, coin: 2 } } }
    choices: [open]
    throws: [[ring]]
    expect: { rule: grand_heist, rewards: { coins: 1000 } }

  - name: the chest pays from its loot table
    faces: *clovers
    draws: [6]
    throws: [[crown]]
    expect: { result: chest, rewards: { coins: 200 } }

  - name: the third key opens the vault
    state: { counters: { keys: 2 } }
    faces: *clovers
    draws: [9]
    expect: { result: key, rewards: { coins: 250 }, counters: { keys: 0 } }
  - name: keys won at ×1 open nothing at ×10
    state: { stakes: { keys: { 1: 2 } } }
    request: { multiplier: 10 }
    faces: *clovers
    draws: [9]
    expect: { rules: [two_clovers, key_kept], rewards: {}, counters: { keys: 1 } }
odds:
  - { figure: rtp, min: 0.97, max: 0.98 }
  - { figure: rtp, play: worst, min: 0.9 }
  - { figure: rtpBestStakes, max: 0.98 }
