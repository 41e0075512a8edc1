# With a sword in one hand the spell takes two turns, and the Warp must stand in for its second reagent.
rules: reagents
setup:
  combat: true
  casters:
    - name: Ilse
      intelligence: 9
      wounds: 4
      fatePoints: 1
      weapons:
        - { name: sword }
      spells:
        - { name: Molten Floor, reagents: [Ember salt, Glass bead] }
      reagents:
        - { name: Ember salt, count: 1 }
commands:
  - { type: begin, caster: Ilse, spell: Molten Floor }
  - { type: next-turn }
  - { type: cast, caster: Ilse, spell: Molten Floor, warp: true, rolls: [11] }
  - { type: accept, caster: Ilse, rolls: [4] }
