# Rue keeps both spells, so a level 1 wound moves up to level 3.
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
  - { type: wound, caster: Rue Gold, level: 1 }
  - { type: place-wound, caster: Rue Gold, release: [] }
