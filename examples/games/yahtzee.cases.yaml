game: yahtzee.yaml
cases:
  - name: a whole card
    throws:
      - [1, 1, 1, 2, 3]
      - [2, 2, 2, 1, 3]
      - [3, 3, 3, 1, 2]
      - [4, 4, 4, 1, 2]
      - [5, 5, 5, 1, 2]
      - [6, 6, 6, 1, 2]
      - [4, 4, 4, 1, 2]
      - [5, 5, 5, 5, 2]
      - [2, 3, 2, 3, 2]
      - [1, 2, 3, 4, 6]
      - [6, 5, 4, 3, 2]
      - [6, 6, 5, 5, 4]
      - [2, 2, 2, 2, 2]
    choices:
      [
        ones,
        twos,
        threes,
        fours,
        fives,
        sixes,
        three_alike,
        four_alike,
        full_house,
        small_straight,
        large_straight,
        chance,
        yahtzee,
      ]
    # 63 and its bonus of 35, then 15 + 22 + 25 + 30 + 40 + 26 + 50.
    expect: { rewards: { points: 306 }, counters: { upper: 63, fifty: 1 }, options: [] }

  - name: one point short of the upper bonus
    state:
      round: { phaseId: decide, faces: [1, 1, 2, 3, 4] }
      counters:
        &all_but_ones {
          twos: 1,
          threes: 1,
          fours: 1,
          fives: 1,
          sixes: 1,
          three_alike: 1,
          four_alike: 1,
          full_house: 1,
          small_straight: 1,
          large_straight: 1,
          chance: 1,
          yahtzee: 1,
          upper: 60,
        }
    choices: [ones]
    expect: { rules: [no_bonus, card_full], rewards: { points: 2 } }

  - name: kept dice stay for the next throw
    throws: [[6, 1, 6, 2, 6], [6, 3], [6], [1, 2, 3, 4, 5]]
    choices: [{ choiceId: rethrow, dice: [0, 2, 4] }, { choiceId: rethrow, dice: [0, 1, 2, 4] }, yahtzee]
    expect: { rewards: { points: 50 }, counters: { rethrows: 2, yahtzee: 1, fifty: 1 } }

  - name: after the third throw a box must be filled
    state: { round: { phaseId: decide, faces: [1, 1, 2, 3, 4] }, counters: *all_but_ones }
    choices: [rethrow, rethrow]
    throws: [[2, 2, 3, 3, 4], [2, 2, 3, 3, 4]]
    expect: { options: [ones] }

  - name: dice that do not fit a box score nothing in it
    throws: [&junk [1, 1, 3, 3, 5], *junk, *junk, *junk, *junk, *junk, *junk]
    choices: [three_alike, four_alike, full_house, small_straight, large_straight, yahtzee]
    expect: { rewards: {}, counters: { fifty: 0 } }

  - name: five alike are no full house while the Yahtzee box is open
    throws: [&fours [4, 4, 4, 4, 4], *junk]
    choices: [full_house]
    expect: { rewards: {} }

  - name: a Joker must go in its own upper box
    throws: [*fours, *fours]
    choices: [yahtzee]
    expect: { options: [rethrow, fours] }

  - name: if that is used, it must go in a lower box
    throws: [*fours, *fours, *fours]
    choices: [yahtzee, fours]
    expect:
      rewards: { points: 170 } # 50, then 20 and a bonus of 100.
      options: [rethrow, three_alike, four_alike, full_house, small_straight, large_straight, chance]

  - name: a Joker counts as a straight, and has no bonus after a Yahtzee box of 0
    state: { round: { phaseId: decide, faces: *fours }, counters: { fours: 1, yahtzee: 1 } }
    choices: [large_straight]
    throws: [*junk]
    expect: { rewards: { points: 40 } }

  - name: with no lower box left, a Joker fills an upper one for nothing
    state: { round: { phaseId: decide, faces: *fours, counters: { fifty: 1 } }, counters: *all_but_ones }
    choices: [ones]
    expect: { rules: [yahtzee_bonus, card_full], rewards: { points: 100 } }
