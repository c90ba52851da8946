name: Crowded sky
description: Forty ships, and room for sixty torpedoes to run without meeting anything.
map: { width: 50, height: 30 }
fog: false
sides:
  - name: Flotilla
    ships:
      - { ship: torpedo-boat, name: Arrow, at: [4, 14], heading: 0, speed: 2 }
      - { ship: torpedo-boat, name: Bolt, at: [6, 16], heading: 0, speed: 2 }
      - { ship: torpedo-boat, name: Comet, at: [8, 14], heading: 0, speed: 2 }
      - { ship: torpedo-boat, name: Dart, at: [10, 16], heading: 0, speed: 2 }
      - { ship: torpedo-boat, name: Ember, at: [12, 14], heading: 0, speed: 2 }
      - { ship: torpedo-boat, name: Flint, at: [14, 16], heading: 0, speed: 2 }
      - { ship: torpedo-boat, name: Gale, at: [16, 14], heading: 0, speed: 2 }
      - { ship: torpedo-boat, name: Hawk, at: [18, 16], heading: 0, speed: 2 }
      - { ship: torpedo-boat, name: Ibis, at: [20, 14], heading: 0, speed: 2 }
      - { ship: torpedo-boat, name: Jade, at: [22, 16], heading: 0, speed: 2 }
      - { ship: torpedo-boat, name: Kite, at: [24, 14], heading: 0, speed: 2 }
      - { ship: torpedo-boat, name: Lark, at: [26, 16], heading: 0, speed: 2 }
      - { ship: torpedo-boat, name: Mace, at: [28, 14], heading: 0, speed: 2 }
      - { ship: torpedo-boat, name: Nova, at: [30, 16], heading: 0, speed: 2 }
      - { ship: torpedo-boat, name: Onyx, at: [32, 14], heading: 0, speed: 2 }
      - { ship: torpedo-boat, name: Pike, at: [34, 16], heading: 0, speed: 2 }
      - { ship: torpedo-boat, name: Quill, at: [36, 14], heading: 0, speed: 2 }
      - { ship: torpedo-boat, name: Rook, at: [38, 16], heading: 0, speed: 2 }
      - { ship: torpedo-boat, name: Swift, at: [40, 14], heading: 0, speed: 2 }
      - { ship: torpedo-boat, name: Talon, at: [42, 16], heading: 0, speed: 2 }
  - name: Convoy
    faction: chaos
    ships:
      - { ship: target-hulk, name: Anguish, at: [4, 19], heading: 90 }
      - { ship: target-hulk, name: Blight, at: [6, 21], heading: 90 }
      - { ship: target-hulk, name: Canker, at: [8, 19], heading: 90 }
      - { ship: target-hulk, name: Dirge, at: [10, 21], heading: 90 }
      - { ship: target-hulk, name: Envy, at: [12, 19], heading: 90 }
      - { ship: target-hulk, name: Fester, at: [14, 21], heading: 90 }
      - { ship: target-hulk, name: Gloom, at: [16, 19], heading: 90 }
      - { ship: target-hulk, name: Havoc, at: [18, 21], heading: 90 }
      - { ship: target-hulk, name: Ire, at: [20, 19], heading: 90 }
      - { ship: target-hulk, name: Jinx, at: [22, 21], heading: 90 }
      - { ship: target-hulk, name: Knell, at: [24, 19], heading: 90 }
      - { ship: target-hulk, name: Loathing, at: [26, 21], heading: 90 }
      - { ship: target-hulk, name: Malice, at: [28, 19], heading: 90 }
      - { ship: target-hulk, name: Nemesis, at: [30, 21], heading: 90 }
      - { ship: target-hulk, name: Omen, at: [32, 19], heading: 90 }
      - { ship: target-hulk, name: Plague, at: [34, 21], heading: 90 }
      - { ship: target-hulk, name: Qualm, at: [36, 19], heading: 90 }
      - { ship: target-hulk, name: Ruin, at: [38, 21], heading: 90 }
      - { ship: target-hulk, name: Spite, at: [40, 19], heading: 90 }
      - { ship: target-hulk, name: Torment, at: [42, 21], heading: 90 }
