name: Fleet action
description: >
  Two matched fleets of six, with railguns, cannons and torpedoes. Keep together, and kill one ship at a time.
quick-match: Fleet
rounds: 15
map: {width: 37, height: 29}
terrain:
  - {type: asteroids, at: [18, 3], radius: 1}
  - {type: asteroids, at: [18, 25], radius: 1}
sides:
  - name: Meridian League
    faction: league
    ships:
      - {ship: surveyor-cruiser, name: Constancy, at: [6, 12], scatter: 1}
      - {ship: lancer-rail-cruiser, name: Last Word, at: [6, 16], scatter: 1}
      - {ship: picket-corvette, name: Harrier, at: [6, 9], scatter: 1}
      - {ship: picket-corvette, name: Merlin, at: [6, 19], scatter: 1}
      - {ship: needle-gunboat, name: Tack, at: [4, 14], scatter: 1}
      - {ship: torpedo-boat, name: Bolt, at: [8, 14], scatter: 1}
  - name: Outer Compact
    faction: league
    ships:
      - {ship: surveyor-cruiser, name: Defiance, at: [30, 16], scatter: 1}
      - {ship: lancer-rail-cruiser, name: Rebuttal, at: [30, 12], scatter: 1}
      - {ship: picket-corvette, name: Jackal, at: [30, 19], scatter: 1}
      - {ship: picket-corvette, name: Dingo, at: [30, 9], scatter: 1}
      - {ship: needle-gunboat, name: Thorn, at: [32, 14], scatter: 1}
      - {ship: torpedo-boat, name: Barb, at: [28, 14], scatter: 1}
