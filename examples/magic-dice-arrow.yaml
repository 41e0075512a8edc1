# An arrow breaks Maud's Concentration, so she burns one die and casts with the other two.
rules: magic-dice
setup:
  combat: true
  casters:
    - name: Maud
      level: 3
      intelligence: 1
      spells:
        - { name: Long Stride, level: 2, effect: "You cross [sum]×10 ft in one step." }
commands:
  - { type: declare, caster: Maud, spell: Long Stride, dice: 3 }
  - { type: hit, caster: Maud, rolls: [9] }
  - { type: burn, caster: Maud }
  - { type: go-off, caster: Maud, rolls: [[2, 5]] }
