# Nessa's d8 shrinks on a low roll, and again when she pushes.
rules: ./index.js
commands:
  - { type: cast, caster: Nessa, spell: Ward, rolls: [6] }
  - { type: cast, caster: Nessa, spell: Spark, rolls: [2] }
  - { type: cast, caster: Nessa, spell: Gale, push: true, rolls: [5] }
  - { type: rest, caster: Nessa }
