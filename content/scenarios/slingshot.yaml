name: Slingshot
description: >
  Railguns against broadsides, with a planet between them. Its gravity bends courses and torpedoes.
terrain:
  - {type: planet, name: Tethys, at: [18, 14], radius: 2}
  - {type: asteroids, at: [13, 23], radius: 1}
  - {type: asteroids, at: [23, 4], radius: 1}
sides:
  - name: Meridian League
    faction: league
    ships:
      - {ship: lancer-rail-cruiser, name: Long Argument, at: [6, 10], scatter: 1}
      - {ship: needle-gunboat, name: Bodkin, at: [6, 6], scatter: 1}
      - {ship: courier-sloop, name: Sling, at: [6, 19], scatter: 1}
  - name: Outer Compact
    faction: league
    ships:
      - {ship: bulwark-line-cruiser, name: Rampart, at: [30, 10], scatter: 1}
      - {ship: needle-gunboat, name: Outrider, at: [30, 6], scatter: 1}
      - {ship: torpedo-boat, name: Dart, at: [30, 19], scatter: 1}
