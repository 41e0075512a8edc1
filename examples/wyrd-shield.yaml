# Two Forms fill level 2, which puts the next check at -1 and Disadvantage.
rules: wyrd
setup:
  casters:
    - name: Rue Gold
      wyrd: 2
      resilience: 0
      spells:
        - name: Flame Shield
          kind: combat-rite
          forms: [{ name: Power, rating: 1 }, { name: Reinforced, rating: 1 }]
commands:
  - { type: cast, caster: Rue Gold, spell: Flame Shield }
  - { type: quicken, caster: Rue Gold, spell: Flame Shield }
  - { type: set-scene, scene: combat }
  - { type: cast, caster: Rue Gold, spell: Flame Shield, rolls: [[3, 6, 4]] }
