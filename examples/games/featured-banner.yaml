# yaml-language-server: $schema=../../packages/core/game.schema.json
#
# A banner with its 50/50. A five-star comes as in gacha-banner.yaml: 0.6% a pull, rising after the 73rd, and certain
# on the 90th. Half of them are the featured hero, and after one that is not, the next one is.

cost: { resource: gems, amount: 160 }
# A higher stake would be saved for the pull on which the hero is certain.
multipliers: [1]

diceSets:
  - diceSetId: banner
    diceCount: 1
    faces:
      # Weights are in thousandths. This pull is number counter_dry + 1.
      - { key: five-star, weight: "min(1000, 6 + 60 * max(0, counter_dry - 72))" }
      - { key: common, weight: "max(0, 994 - 60 * max(0, counter_dry - 72))" }
  - diceSetId: hero
    diceCount: 1
    faces: [featured, { key: standard, weight: 1 - counter_guaranteed }]

counters:
  - { name: dry, max: 89, public: true, resetOn: { ruleIds: [five_star] } }
  - { name: guaranteed, max: 1, public: true, countOn: { ruleIds: [standard] }, resetOn: { ruleIds: [featured] } }

rules:
  - {
      ruleId: five_star,
      when: count_five_star == 1,
      actions: [{ actionType: go_to, params: { phaseId: fifty_fifty } }],
    }
  - { ruleId: common, actions: [{ actionType: grant_reward, params: { resource: stardust, amount: 15 } }] }

phases:
  - phaseId: fifty_fifty
    diceSetId: hero
    rules:
      - ruleId: featured
        when: count_featured == 1
        actions: [{ actionType: grant_reward, params: { resource: featured_heroes } }]
      - ruleId: standard
        actions: [{ actionType: grant_reward, params: { resource: standard_heroes } }]
