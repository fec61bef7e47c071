# yaml-language-server: $schema=../../packages/core/game.schema.json
#
# The pass line of craps. One round is one bet, thrown until it is decided. It wins 244 times in 495.

cost: { resource: coins, amount: 10 }
multipliers: [1, 2, 5, 10]
diceSets: [{ diceSetId: pair, diceCount: 2, faces: [1, 2, 3, 4, 5, 6] }]
counters: [{ name: point, max: 10, scope: round, public: true }]

# The come-out roll. The first rule that matches stops the rest, and one with no go_to ends the round.
rules:
  - ruleId: natural
    when: { type: saturn:or, conditions: [number_sum == 7, number_sum == 11] }
    actions: &win [{ actionType: grant_reward, params: { amount: 20 } }]
  - ruleId: craps
    when: { type: saturn:or, conditions: [number_sum <= 3, number_sum == 12] }
  - ruleId: set_point
    actions:
      - { actionType: set_counter, params: { name: point, value: number_sum } }
      - &again { actionType: go_to, params: { phaseId: point } }

phases:
  - phaseId: point
    diceSetId: pair
    rules:
      - { ruleId: point_made, when: number_sum == counter_point, actions: *win }
      - { ruleId: seven_out, when: number_sum == 7 }
      - { ruleId: throw_again, actions: [*again] }
