name: Duel
description: >
  One cruiser a side, with two spreads of torpedoes each. Keep your turn until the other has launched.
quick-match: Duel
map: {width: 41, height: 22}
fog: false
terrain:
  - {type: asteroids, at: [20, 3], radius: 1}
  - {type: asteroids, at: [20, 18], radius: 1}
sides:
  - name: Home Fleet
    faction: league
    ships:
      - {ship: rapier-cruiser, name: Challenger, at: [4, 11], scatter: 2}
  - name: Renegades
    faction: league
    ships:
      - {ship: rapier-cruiser, name: Turncoat, at: [36, 11], scatter: 2}
