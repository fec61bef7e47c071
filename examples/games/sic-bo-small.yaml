# yaml-language-server: $schema=../../packages/core/game.schema.json
# The "small" bet of sic bo: a total of 4 to 10 pays 1 to 1, and a triple loses.
diceSets:
  - { diceSetId: cup, setType: Normal, diceCount: 3, faces: [1, 2, 3, 4, 5, 6] }
cost: { resource: chips, amount: 1 }
onNoMatch: none

rules:
  - ruleId: small
    matcher:
      matcherType: AllOf
      matchers:
        - { matcherType: NumberSumRange, minSum: 4, maxSum: 10 }
        - { matcherType: Not, matcher: { matcherType: NumberOfAKind, ofAKindCount: 3 } }
    # The stake comes back with the win.
    actions: [{ actionType: grant_reward, params: { resource: chips, amount: 2 } }]
