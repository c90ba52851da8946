name: Danger close
description: Every spread that reaches the enemy would blast a friend beside it.
fog: false
sides:
  - name: Gunners
    ships:
      - { ship: torpedo-boat, name: Dart, at: [18, 16], heading: 0, speed: 0 }
      - { ship: chaos-escort, name: Spite, at: [19, 12], heading: 0, speed: 0 }
      - { ship: arsenal-ship, name: Arsenal, at: [8, 16], heading: 0 }
  - name: Targets
    ships:
      - { ship: target-hulk, name: Hulk, at: [18, 12], speed: 0 }
