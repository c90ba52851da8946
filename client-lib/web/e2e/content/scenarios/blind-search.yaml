name: Blind search
description: A hyperdrive, and an enemy that lies still beyond its sight.
fog: true
sides:
  - name: Seekers
    ships:
      - { ship: courier-sloop, name: Seeker, at: [3, 14], speed: 0 }
  - name: Hiders
    ships:
      - { ship: target-hulk, name: Hulk, at: [33, 9], speed: 0 }
