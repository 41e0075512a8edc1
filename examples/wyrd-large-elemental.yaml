# The shield has level 2, so a larger elemental moves up to level 3, and casting is Restricted.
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
          forms: [{ name: Power, rating: 2 }]
commands:
  - { type: cast, caster: Rue Gold, spell: Flame Shield }
  - { type: quicken, caster: Rue Gold, spell: Flame Shield }
  - { type: cast, caster: Rue Gold, spell: Flame Elemental, quicken: true }
