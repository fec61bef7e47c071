game: craps.yaml
cases:
  - name: eleven wins at once
    faces: [5, 6]
    expect: { rules: [natural], cost: 10, rewards: { coins: 20 } }
  - name: twelve loses at once
    faces: [6, 6]
    expect: { rules: [craps], outcome: none }
  - name: once there is a point, eleven means nothing
    throws: [[2, 2], [5, 6], [1, 3]]
    request: { multiplier: 5 }
    expect: { rules: [set_point, throw_again, point_made], counters: { point: 4 }, cost: 50, rewards: { coins: 100 } }
  - name: a seven before the point loses
    throws: [[4, 6], [3, 4]]
    expect: { phases: [start, point], rules: [set_point, seven_out], rewards: {} }
odds:
  - { figure: rtp, equals: 488/495 }
  - { figure: steps, equals: 557/165 }
