game: farkle.yaml
cases:
  - name: a throw with no 1, 5 or three alike is a farkle
    faces: [2, 2, 3, 3, 4, 6]
    expect: { rules: [farkle], outcome: none }
  - name: banking takes every die that scores
    faces: [1, 1, 1, 1, 5, 3]
    choices: [bank]
    expect: { rewards: { points: 1150 } }
  - name: dice set aside stay in the pot, and are not thrown again
    throws: [[4, 4, 2, 4, 1, 6], [5, 2, 3]]
    choices: [{ choiceId: throw_on, dice: [0, 1, 3] }, bank]
    expect: { counters: { pot: 400, dice: 3 }, rewards: { points: 450 } }
  - name: a later farkle loses the pot
    throws: [[1, 1, 1, 5, 2, 3], [4, 6]]
    choices: [{ choiceId: throw_on, dice: [0, 1, 2, 3] }]
    expect: { rules: [scores, farkle], rewards: {} }
  - name: when the last die scores, all six are thrown again
    state: { round: { phaseId: decide, faces: [5] }, counters: { pot: 700, dice: 1 } }
    choices: [{ choiceId: throw_on, dice: [0] }]
    throws: [[1, 2, 3, 4, 6, 6]]
    expect: { counters: { pot: 750, dice: 6 }, options: [bank, throw_on] }
  - name: a die that does not score cannot be set aside
    faces: [1, 2, 2, 3, 4, 6]
    choices: [{ choiceId: throw_on, dice: [0, 1] }]
    expect: { error: bad-choice }
  - name: at least one die must be set aside
    faces: [1, 2, 2, 3, 4, 6]
    choices: [throw_on]
    expect: { error: bad-choice }
