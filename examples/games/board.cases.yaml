game: board.yaml
cases:
  - name: a tile pays what the sheet says
    faces: [4, 5]
    expect: { rules: [move, collect], counters: { tile: 9 }, rewards: { coins: 8 } }
  - name: passing the start pays too
    state: { counters: { tile: 37 } }
    faces: [3, 3]
    expect: { rules: [pass_start, move, collect], counters: { tile: 3 }, rewards: { coins: 24 } }
  - name: the ferry lands at the pier, which pays
    faces: [2, 3]
    expect: { phases: [start, land, land], counters: { tile: 15 }, rewards: { coins: 20 } }
  - name: the whirlpool drags the token back
    state: { counters: { tile: 24 } }
    faces: [1, 5]
    expect: { rules: [move, jump, collect], counters: { tile: 10 }, rewards: {} }
  - name: a card tile draws a card
    throws: [[3, 4], [sticker]]
    expect: { rules: [move, card_tile, card_drawn], rewards: { sticker: 1 } }
odds:
  - { figure: rtp, min: 0.95, max: 0.97 }
  - { figure: rtpBestStakes, max: 0.97 }
