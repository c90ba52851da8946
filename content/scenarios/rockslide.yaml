name: Rockslide
description: >
  One Gothic cruiser and her escort against a mob of Orks. Get round the Kroozers, and mind the Claws.
rounds: 15
fog: false
sides:
  - name: Imperial Navy
    faction: imperial
    ships:
      - {ship: gothic-cruiser, name: Indomitable, at: [8, 14], scatter: 1}
      - {ship: imperial-gun-escort, name: Faithful, at: [8, 18], scatter: 1}
  - name: Ork mob
    faction: ork
    ships:
      - {ship: ork-kroozer, name: Gut Rippa, at: [28, 12], scatter: 1}
      - {ship: ork-kroozer, name: Loud Un, at: [28, 16], scatter: 1}
      - {ship: ork-asteroid, name: Pebble, at: [28, 6], scatter: 1}
      - {ship: ork-asteroid, name: Knuckles, at: [28, 9], scatter: 1}
      - {ship: ork-asteroid, name: Brick, at: [28, 19], scatter: 1}
