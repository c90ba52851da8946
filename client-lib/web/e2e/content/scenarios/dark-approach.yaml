name: Dark approach
description: Two ships that start out of sight of each other.
fog: true
rounds: 1
sides:
  - name: Hunters
    faction: imperial
    ships:
      - { ship: dauntless-light-cruiser, name: Audacity, at: [3, 14] }
  - name: Raiders
    faction: ork
    ships:
      - { ship: ork-kroozer, name: Scrap, at: [33, 14] }
