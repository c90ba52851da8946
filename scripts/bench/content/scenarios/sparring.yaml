# Two squadrons circle within gun range of each other for as long as they are ordered to turn.
name: Sparring
rounds: 10000
fog: false
map: {width: 200, height: 200}
sides:
  - name: Blue
    ships:
      - {ship: sparring-ship, name: Blue 1, at: [95, 94], heading: 0}
      - {ship: sparring-ship, name: Blue 2, at: [95, 97], heading: 0}
      - {ship: sparring-ship, name: Blue 3, at: [95, 100], heading: 0}
      - {ship: sparring-ship, name: Blue 4, at: [95, 103], heading: 0}
  - name: Orange
    ships:
      - {ship: sparring-ship, name: Orange 1, at: [103, 94], heading: 0}
      - {ship: sparring-ship, name: Orange 2, at: [103, 97], heading: 0}
      - {ship: sparring-ship, name: Orange 3, at: [103, 100], heading: 0}
      - {ship: sparring-ship, name: Orange 4, at: [103, 103], heading: 0}
