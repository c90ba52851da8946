name: Ambush in the shoals
description: >
  Something waits among the asteroids for the carrier Halcyon. The raiders win if they destroy her.
lists: closed
terrain:
  - {type: asteroids, at: [17, 6], radius: 2}
  - {type: asteroids, at: [21, 7], radius: 1}
  - {type: asteroids, at: [18, 22], radius: 2}
  - {type: asteroids, at: [22, 21], radius: 1}
  - {type: asteroids, at: [27, 14], radius: 1}
sides:
  - name: Convoy
    faction: league
    ships:
      - {ship: aviary-carrier, name: Halcyon, at: [4, 14], scatter: 1}
      - {ship: picket-corvette, name: Shepherd, at: [6, 11], scatter: 1}
      - {ship: bulwark-line-cruiser, name: Bastion, at: [7, 14], scatter: 1}
  - name: Eldar raiders
    faction: eldar
    goal: {type: destroy, ship: Halcyon}
    ships:
      - {ship: shadow-cruiser, name: Last Light, at: [32, 14], scatter: 2, speed: 3}
      - {ship: hemlock-destroyer, name: Whisper, at: [23, 3], scatter: 1, heading: 240}
      - {ship: hemlock-destroyer, name: Sigh, at: [24, 24], scatter: 1, heading: 300}
