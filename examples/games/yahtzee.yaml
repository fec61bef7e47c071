# yaml-language-server: $schema=../../packages/core/game.schema.json
#
# Yahtzee for one, by the official rules: the upper bonus, Yahtzee bonuses and the forced Joker.
# One round is a whole card of 13 turns, and each box pays its points as it is filled.
# Best play averages 254.5877. The often quoted 254.5896 is for the variant in which a Joker may go in any box.

defaultReward: { resource: points }
diceSets: [{ diceSetId: five, diceCount: 5, faces: [1, 2, 3, 4, 5, 6] }]

counters:
  - { name: rethrows, start: 2, max: 2, scope: round, public: true }
  - { name: upper, max: 63, scope: round, public: true } # Past 63 the upper total no longer matters.
  - { name: fifty, max: 1, scope: round, public: true } # 1 if the Yahtzee box holds 50.
  # Each box is 1 once it is used.
  - { name: ones, max: 1, scope: round, public: true }
  - { name: twos, max: 1, scope: round, public: true }
  - { name: threes, max: 1, scope: round, public: true }
  - { name: fours, max: 1, scope: round, public: true }
  - { name: fives, max: 1, scope: round, public: true }
  - { name: sixes, max: 1, scope: round, public: true }
  - { name: three_alike, max: 1, scope: round, public: true }
  - { name: four_alike, max: 1, scope: round, public: true }
  - { name: full_house, max: 1, scope: round, public: true }
  - { name: small_straight, max: 1, scope: round, public: true }
  - { name: large_straight, max: 1, scope: round, public: true }
  - { name: chance, max: 1, scope: round, public: true }
  - { name: yahtzee, max: 1, scope: round, public: true }

rules: [{ ruleId: thrown, actions: [{ actionType: go_to, params: { phaseId: decide } }] }]

phases:
  - phaseId: decide
    choices:
      # The player selects the dice to keep.
      - choiceId: rethrow
        select: true
        when: [counter_rethrows > 0, dice_count < 5]
        actions:
          - { actionType: hold_dice }
          - { actionType: add_counter, params: { name: rethrows, amount: -1 } }
          - &throw { actionType: go_to, params: { phaseId: start } }

      # Five alike with the Yahtzee box used are a Joker. It must go in its own upper box; if that is used, in a lower
      # box, at full value; and only if those are all used, in another upper box, for nothing.
      - choiceId: ones
        when:
          - counter_ones == 0
          - type: saturn:or
            conditions:
              - count_1 == 5
              - &any_upper_box
                type: saturn:or
                conditions:
                  - &no_joker counter_yahtzee * max_of_a_kind < 5
                  - - &own_box_used >-
                      count_1 * counter_ones + count_2 * counter_twos + count_3 * counter_threes +
                      count_4 * counter_fours + count_5 * counter_fives + count_6 * counter_sixes == 5
                    - &lower_boxes_used >-
                      counter_three_alike + counter_four_alike + counter_full_house + counter_small_straight +
                      counter_large_straight + counter_chance + counter_yahtzee == 7
        actions:
          - { actionType: grant_reward, params: { amount: count_1 } }
          - { actionType: add_counter, params: { name: upper, amount: count_1 } }
          - { actionType: add_counter, params: { name: ones } }
          - &scored { actionType: go_to, params: { phaseId: scored } }
      - choiceId: twos
        when: [counter_twos == 0, { type: saturn:or, conditions: [count_2 == 5, *any_upper_box] }]
        actions:
          - { actionType: grant_reward, params: { amount: 2 * count_2 } }
          - { actionType: add_counter, params: { name: upper, amount: 2 * count_2 } }
          - { actionType: add_counter, params: { name: twos } }
          - *scored
      - choiceId: threes
        when: [counter_threes == 0, { type: saturn:or, conditions: [count_3 == 5, *any_upper_box] }]
        actions:
          - { actionType: grant_reward, params: { amount: 3 * count_3 } }
          - { actionType: add_counter, params: { name: upper, amount: 3 * count_3 } }
          - { actionType: add_counter, params: { name: threes } }
          - *scored
      - choiceId: fours
        when: [counter_fours == 0, { type: saturn:or, conditions: [count_4 == 5, *any_upper_box] }]
        actions:
          - { actionType: grant_reward, params: { amount: 4 * count_4 } }
          - { actionType: add_counter, params: { name: upper, amount: 4 * count_4 } }
          - { actionType: add_counter, params: { name: fours } }
          - *scored
      - choiceId: fives
        when: [counter_fives == 0, { type: saturn:or, conditions: [count_5 == 5, *any_upper_box] }]
        actions:
          - { actionType: grant_reward, params: { amount: 5 * count_5 } }
          - { actionType: add_counter, params: { name: upper, amount: 5 * count_5 } }
          - { actionType: add_counter, params: { name: fives } }
          - *scored
      - choiceId: sixes
        when: [counter_sixes == 0, { type: saturn:or, conditions: [count_6 == 5, *any_upper_box] }]
        actions:
          - { actionType: grant_reward, params: { amount: 6 * count_6 } }
          - { actionType: add_counter, params: { name: upper, amount: 6 * count_6 } }
          - { actionType: add_counter, params: { name: sixes } }
          - *scored

      - choiceId: three_alike
        when:
          - counter_three_alike == 0
          - &any_lower_box { type: saturn:or, conditions: [*no_joker, *own_box_used] }
        actions:
          - actionType: grant_reward
            params:
              { amount: { type: saturn:conditional, branches: [{ condition: max_of_a_kind >= 3, value: number_sum }] } }
          - { actionType: add_counter, params: { name: three_alike } }
          - *scored
      - choiceId: four_alike
        when: [counter_four_alike == 0, *any_lower_box]
        actions:
          - actionType: grant_reward
            params:
              { amount: { type: saturn:conditional, branches: [{ condition: max_of_a_kind >= 4, value: number_sum }] } }
          - { actionType: add_counter, params: { name: four_alike } }
          - *scored
      - choiceId: full_house
        when: [counter_full_house == 0, *any_lower_box]
        actions:
          - actionType: grant_reward
            params:
              amount:
                type: saturn:conditional
                branches:
                  - { condition: [max_of_a_kind == 3, distinct_faces == 2], value: 25 }
                  - { condition: &joker counter_yahtzee * max_of_a_kind == 5, value: 25 }
          - { actionType: add_counter, params: { name: full_house } }
          - *scored
      - choiceId: small_straight
        when: [counter_small_straight == 0, *any_lower_box]
        actions:
          - actionType: grant_reward
            params:
              amount:
                type: saturn:conditional
                branches:
                  - { condition: longest_run >= 4, value: 30 }
                  - { condition: *joker, value: 30 }
          - { actionType: add_counter, params: { name: small_straight } }
          - *scored
      - choiceId: large_straight
        when: [counter_large_straight == 0, *any_lower_box]
        actions:
          - actionType: grant_reward
            params:
              amount:
                type: saturn:conditional
                branches:
                  - { condition: longest_run == 5, value: 40 }
                  - { condition: *joker, value: 40 }
          - { actionType: add_counter, params: { name: large_straight } }
          - *scored
      - choiceId: chance
        when: [counter_chance == 0, *any_lower_box]
        actions:
          - { actionType: grant_reward, params: { amount: number_sum } }
          - { actionType: add_counter, params: { name: chance } }
          - *scored
      - choiceId: yahtzee
        when: counter_yahtzee == 0
        actions:
          - { actionType: grant_reward, params: { amount: 50 * floor(max_of_a_kind / 5) } }
          - { actionType: set_counter, params: { name: fifty, value: floor(max_of_a_kind / 5) } }
          - { actionType: add_counter, params: { name: yahtzee } }
          - &end_turn { actionType: go_to, params: { phaseId: end_turn } }

  # The dice still show here, whichever other box took them.
  - phaseId: scored
    rules:
      - ruleId: yahtzee_bonus
        when: counter_fifty * max_of_a_kind == 5
        actions: [{ actionType: grant_reward, params: { amount: 100 } }, *end_turn]
      - { ruleId: no_bonus, actions: [*end_turn] }

  - phaseId: end_turn
    rules:
      - ruleId: upper_bonus
        when:
          - counter_upper == 63
          - &card_full
            - counter_ones + counter_twos + counter_threes + counter_fours + counter_fives + counter_sixes == 6
            - *lower_boxes_used
        actions: [{ actionType: grant_reward, params: { amount: 35 } }]
      - { ruleId: card_full, when: *card_full }
      - { ruleId: next_turn, actions: [{ actionType: set_counter, params: { name: rethrows, value: 2 } }, *throw] }
