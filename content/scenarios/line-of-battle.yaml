name: Line of battle
description: >
  A Gothic cruiser and her escorts meet a Hades in open space. Cross its bow, and stay off its broadside.
rounds: 15
fog: false
quick-match: Squadron
sides:
  - name: Imperial Navy
    faction: imperial
    ships:
      - {ship: gothic-cruiser, name: Resolute, at: [6, 14]}
      - {ship: imperial-torpedo-escort, name: Lancer, at: [6, 18], scatter: 1}
      - {ship: imperial-torpedo-escort, name: Pike, at: [4, 6], scatter: 1}
      - {ship: imperial-gun-escort, name: Vigilant, at: [6, 10], scatter: 1}
      - {ship: imperial-gun-escort, name: Steadfast, at: [6, 21], scatter: 1}
  - name: Chaos raiders
    faction: chaos
    ships:
      - {ship: hades-heavy-cruiser, name: Malice, at: [30, 14]}
      - {ship: chaos-escort, name: Spite, at: [30, 10], scatter: 1}
      - {ship: chaos-escort, name: Grudge, at: [30, 18], scatter: 1}
