# yaml-language-server: $schema=../../packages/core/game.schema.json
# A banner with soft and hard pity: 0.6% a pull, 6 points more with each pull after the 73rd, and certain on the 90th.
# The ramp is the community model in OneBST/GGanalysis. Try: dice odds gacha-banner.yaml --wait five_star
diceSets:
  - { diceSetId: banner, setType: Normal, diceCount: 1, faces: [pull] }
cost: { resource: gems, amount: 160 }
multipliers: [1] # A higher stake would be saved for the pull that is certain.
onNoMatch: none

counters:
  # The pulls since the last hit, so this pull is number counter_dry + 1.
  - { name: dry, max: 89, resetOn: { ruleIds: [five_star] } }

rules:
  - ruleId: five_star
    matcher:
      matcherType: Condition
      condition:
        type: saturn:or
        conditions:
          - counter_dry >= 89
          - { type: saturn:chance, chance: "0.006 + 0.06 * max(0, counter_dry + 1 - 73)" }
    actions: [{ actionType: grant_reward, params: { resource: heroes, amount: 1 } }]
