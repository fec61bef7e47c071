# yaml-language-server: $schema=../../packages/core/game.schema.json
#
# One turn of Farkle. Set scoring dice aside and throw the rest, or bank. A throw that scores nothing loses the pot.
# A 1 scores 100 and a 5 scores 50. Three alike score 100 times their face, and three 1s score 1,000.

defaultReward: { resource: points }
diceSets: [{ diceSetId: cup, diceCount: counter_dice, faces: [1, 2, 3, 4, 5, 6] }]

counters:
  - { name: pot, max: 10000, scope: round, public: true } # 10,000 wins a match, so the pot stops there.
  # The dice still to throw. When none is left it wraps round to six: hot dice.
  - { name: dice, min: 1, max: 6, start: 6, wrap: true, scope: round, public: true }

rules:
  - ruleId: scores
    when: { type: saturn:or, conditions: [count_1 + count_5 > 0, max_of_a_kind >= 3] }
    actions: [{ actionType: go_to, params: { phaseId: decide } }]
  - ruleId: farkle

phases:
  - phaseId: decide
    choices:
      # Banking takes all that the dice showing can score.
      - choiceId: bank
        actions:
          - actionType: grant_reward
            params:
              amount: &pot_and_dice >-
                counter_pot + 100 * (count_1 % 3) + 50 * (count_5 % 3) +
                1000 * floor(count_1 / 3) + 200 * floor(count_2 / 3) + 300 * floor(count_3 / 3) +
                400 * floor(count_4 / 3) + 500 * floor(count_5 / 3) + 600 * floor(count_6 / 3)

      # The player selects the dice to set aside. Only those are in view here, and each of them must score.
      - choiceId: throw_on
        select: true
        when: [dice_count > 0, (count_2 % 3) + (count_3 % 3) + (count_4 % 3) + (count_6 % 3) == 0]
        actions:
          - { actionType: set_counter, params: { name: pot, value: *pot_and_dice } }
          - { actionType: add_counter, params: { name: dice, amount: -dice_count } }
          - { actionType: go_to, params: { phaseId: start } }
