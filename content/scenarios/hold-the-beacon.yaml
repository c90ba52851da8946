name: Hold the beacon
description: >
  Two captains a side, led by a battleship and a carrier. The first team to hold the beacon alone for three rounds wins.
terrain:
  - {type: planet, name: Anvil, at: [18, 4], radius: 1}
  - {type: asteroids, at: [18, 23], radius: 2}
sides:
  - name: Meridian League
    faction: league
    goal: {type: hold, at: [18, 14], radius: 4, rounds: 3}
    ships:
      - {ship: sovereign-battleship, name: Paramount, at: [6, 13], scatter: 1}
      - {ship: needle-gunboat, name: Awl, at: [6, 18], scatter: 1, player: 2}
      - {ship: picket-corvette, name: Lookout, at: [6, 9], scatter: 1, player: 2}
      - {ship: courier-sloop, name: Quarrel, at: [4, 16], scatter: 1, player: 2}
  - name: Outer Compact
    faction: league
    goal: {type: hold, at: [18, 14], radius: 4, rounds: 3}
    ships:
      - {ship: aviary-carrier, name: Rookery, at: [32, 12], scatter: 1}
      - {ship: courier-sloop, name: Herald, at: [32, 17], scatter: 1}
      - {ship: surveyor-cruiser, name: Inquiry, at: [30, 14], scatter: 1, player: 2}
      - {ship: picket-corvette, name: Skirmisher, at: [30, 10], scatter: 1, player: 2}
      - {ship: torpedo-boat, name: Sting, at: [30, 18], scatter: 1}
