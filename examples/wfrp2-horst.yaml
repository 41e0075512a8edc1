# One die shows 1, and the Will Power test that follows fails.
rules: wfrp2
setup:
  casters:
    - name: Horst
      magic: 1
      willPower: 35
      spells:
        - { name: Magic Flame, castingNumber: 3, castingTime: { halfActions: 1 } }
commands:
  - { type: cast, caster: Horst, spell: Magic Flame, dice: 1, rolls: [1, 80] }
