game: featured-banner.yaml
cases:
  - name: a miss counts towards the pity
    faces: [common]
    expect: { rule: common, rewards: { stardust: 15 }, counters: { dry: 1 } }
  - name: losing the 50/50 guarantees the next
    state: { counters: { dry: 40 } }
    throws: [[five-star], [standard]]
    expect: { rules: [five_star, standard], rewards: { standard_heroes: 1 }, counters: { dry: 0, guaranteed: 1 } }
  - name: the guarantee outlasts a miss
    state: { counters: { guaranteed: 1 } }
    faces: [common]
    expect: { counters: { guaranteed: 1 } }
  - name: the worst luck gives the featured hero on the 180th pull
    state: { counters: { dry: 89, guaranteed: 1 } }
    draws: [999, 0] # The highest draw of each throw.
    expect: { rules: [five_star, featured], rewards: { featured_heroes: 1 }, counters: { dry: 0, guaranteed: 0 } }
odds:
  - { figure: rules.five_star, equals: 0.01605205179 }
  - { figure: wait.featured.max, equals: 180 }
