name: Three-way salvage
description: >
  Three fleets, one dead moon and no friends. Whoever fights first may leave the spoils to the third.
rounds: 15
map: {width: 36, height: 32}
terrain:
  - {type: planet, name: Carrion, at: [18, 16], radius: 1}
sides:
  - name: Imperial Navy
    faction: imperial
    ships:
      - {ship: dauntless-light-cruiser, name: Claimant, at: [6, 22], scatter: 1, heading: 60}
      - {ship: imperial-torpedo-escort, name: Bailiff, at: [7, 25], scatter: 1, heading: 60}
  - name: Ork looters
    faction: ork
    ships:
      - {ship: ork-kroozer, name: Finda, at: [30, 22], scatter: 1, heading: 300}
      - {ship: ork-kroozer, name: Keepa, at: [28, 25], scatter: 1, heading: 300}
      - {ship: ork-asteroid, name: Nicka, at: [31, 19], scatter: 1, heading: 300}
      - {ship: ork-kroozer, name: Looty, at: [32, 22], scatter: 1, heading: 300}
  - name: Outer Compact
    faction: league
    ships:
      - {ship: lancer-rail-cruiser, name: Receiver, at: [18, 3], scatter: 1, heading: 180}
      - {ship: surveyor-cruiser, name: Notary, at: [18, 1], scatter: 1, heading: 180}
