# Three sevens cast the spell, and bring a major curse with it.
rules: wfrp2
setup:
  casters:
    - name: Altronia
      magic: 3
      spells:
        - { name: Fiery Blast, castingNumber: 21, castingTime: { halfActions: 1 } }
commands:
  - { type: cast, caster: Altronia, spell: Fiery Blast, dice: 3, rolls: [[7, 7, 7], 42] }
