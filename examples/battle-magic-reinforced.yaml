# A boosted Dispel would have stopped the spell on a 2, but the caster held one Power back.
rules: battle-magic
setup:
  sides:
    - name: Ashmark
      wizards:
        - name: Corvin
          level: 2
          spells:
            - { name: Flame Lance, cost: 2 }
    - name: Fenhollow
      wizards:
        - { name: Morwen, level: 3 }
commands:
  - { type: winds, side: Ashmark, rolls: [[3, 4], [power, power, power, dispel], [dispel, power, power]] }
  - { type: cast, side: Ashmark, caster: Corvin, spell: Flame Lance }
  - { type: counter, side: Fenhollow, card: dispel, boost: 1 }
  - { type: reinforce, side: Ashmark, power: 1, rolls: [2] }
