name: Close quarters
description: Two ships that start in range of each other.
fog: false
rounds: 3
sides:
  - name: Hunters
    faction: imperial
    ships:
      - { ship: dauntless-light-cruiser, name: Audacity, at: [15, 14] }
  - name: Raiders
    faction: ork
    ships:
      - { ship: ork-kroozer, name: Scrap, at: [20, 14] }
