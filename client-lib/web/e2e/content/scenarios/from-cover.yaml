name: From cover
description: A ship that is on no list gives itself away by launching.
fog: true
lists: closed
rounds: 1
terrain:
  - { type: asteroids, at: [24, 14], radius: 0 }
sides:
  - name: Targets
    ships:
      - { ship: target-hulk, name: Hulk, at: [12, 14], speed: 0 }
  - name: Lurkers
    ships:
      - { ship: courier-sloop, name: Lurker, at: [24, 14], speed: 0 }
