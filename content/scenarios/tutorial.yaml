name: First command
description: >
  A cruiser and two old hulks that can barely move. Learn to steer, to bring a broadside to bear,
  and to launch torpedoes.
map: {width: 36, height: 36}
rounds: 6
fog: false
sides:
  - name: Academy
    faction: imperial
    ships:
      - {ship: gothic-cruiser, name: Resolute, at: [8, 28], heading: 90}
  - name: Targets
    faction: chaos
    ships:
      - {ship: practice-hulk, name: Anvil, at: [7, 20], heading: 90}
      - {ship: practice-hulk, name: Tinder, at: [21, 17], heading: 225}
