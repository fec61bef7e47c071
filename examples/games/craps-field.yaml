# yaml-language-server: $schema=../../packages/core/game.schema.json
# The field bet of craps: 3, 4, 9, 10 and 11 pay 1 to 1, and 2 and 12 pay 2 to 1.
# Some tables pay 3 to 1 on 12: try --input twelve_pays=3.
diceSets:
  - { diceSetId: pair, setType: Normal, diceCount: 2, faces: [1, 2, 3, 4, 5, 6] }
cost: { resource: chips, amount: 1 }
inputs: { twelve_pays: 2 }
onNoMatch: none

rules:
  # Any win gives back the stake and as much again. The two rules below add to that.
  - ruleId: field
    priority: 1
    stopAfterMatched: false
    matcher:
      matcherType: AnyOf
      matchers:
        - { matcherType: NumberSumRange, maxSum: 4 }
        - { matcherType: NumberSumRange, minSum: 9 }
    actions: [{ actionType: grant_reward, params: { resource: chips, amount: 2 } }]
  - ruleId: two
    matcher: { matcherType: ExactCombo, comboKey: "1_1" }
    actions: [{ actionType: grant_reward, params: { resource: chips, amount: 1 } }]
  - ruleId: twelve
    matcher: { matcherType: ExactCombo, comboKey: "6_6" }
    actions: [{ actionType: grant_reward, params: { resource: chips, amount: input_twelve_pays - 1 } }]
