name: Middle ground
description: One round, in which an unarmed ship holds the centre.
rounds: 1
sides:
  - name: Holders
    ships:
      - { ship: target-hulk, name: Hulk, at: [18, 14], speed: 0 }
  - name: Onlookers
    ships:
      - { ship: target-hulk, name: Husk, at: [33, 9], speed: 0 }
