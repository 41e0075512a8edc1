# Channelling fails, but the iron key makes up the difference.
rules: wfrp2
setup:
  casters:
    - name: Heinz
      magic: 2
      channelling: 45
      spells:
        - name: Earth Gate
          castingNumber: 14
          castingTime: { halfActions: 2 }
          ingredient: { name: An iron key, bonus: 2 }
      ingredients:
        - { name: An iron key, count: 1 }
commands:
  - { type: channel, caster: Heinz, rolls: [71] }
  - { type: cast, caster: Heinz, spell: Earth Gate, dice: 2, ingredient: true, rolls: [[5, 7]] }
