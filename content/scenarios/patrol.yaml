name: Patrol
description: >
  A fast Imperial patrol must close through the Hades' lances to bring its torpedoes to bear.
rounds: 15
fog: false
quick-match: Squadron
sides:
  - name: Imperial patrol
    faction: imperial
    ships:
      - {ship: dauntless-light-cruiser, name: Audacity, at: [6, 14], scatter: 1}
      - {ship: imperial-torpedo-escort, name: Javelin, at: [6, 8], scatter: 1}
      - {ship: imperial-torpedo-escort, name: Harpoon, at: [6, 20], scatter: 1}
      - {ship: imperial-gun-escort, name: Warden, at: [6, 11], scatter: 1}
      - {ship: imperial-gun-escort, name: Sentry, at: [6, 17], scatter: 1}
  - name: Chaos raiders
    faction: chaos
    ships:
      - {ship: hades-heavy-cruiser, name: Rancour, at: [30, 14], scatter: 1}
      - {ship: chaos-escort, name: Scorn, at: [30, 10], scatter: 1}
      - {ship: chaos-escort, name: Venom, at: [30, 18], scatter: 1}
