name: Proving ground
description: Every kind of weapon, with a target in its arc.
fog: false
sides:
  - name: Gunners
    ships:
      - { ship: arsenal-ship, name: Arsenal, at: [18, 13], heading: 0 }
      - { ship: ork-asteroid, name: Boulder, at: [18, 11], heading: 0, speed: 0 }
      - { ship: dauntless-light-cruiser, name: Audacity, at: [15, 13], heading: 0 }
      - { ship: gothic-cruiser, name: Resolute, at: [21, 13], heading: 0 }
      - { ship: torpedo-barge, name: Barge, at: [9, 18], heading: 0 }
  - name: Targets
    ships:
      - { ship: target-hulk, name: Hulk, at: [18, 10], speed: 0 }
