# With the shield on level 2, a small elemental fills level 1, and Rue can still cast.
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
        - name: Flame Elemental
          kind: combat-rite
          forms: [{ name: Power, rating: 1 }]
commands:
  - { type: cast, caster: Rue Gold, spell: Flame Shield }
  - { type: quicken, caster: Rue Gold, spell: Flame Shield }
  - { type: cast, caster: Rue Gold, spell: Flame Elemental, quicken: true }
