name: Dauntless light cruiser
faction: imperial
hull: cruiser
card: {hp: 6, speed: 25, turn: 90, points: 210}
armour: 5
shields: 5
deck: {helm: [2, 5], aether-screw: [2, 7], shield-generator: [2, 4]}
systems:
  - {type: macro, name: Port battery, range: 30, strength: 4, arcs: [port], cell: [1, 4]}
  - {type: macro, name: Starboard battery, range: 30, strength: 4, arcs: [starboard], cell: [3, 4]}
  - {type: beam, name: Prow lance, range: 40, strength: 3, arcs: [port, front, starboard], accuracy: 10, cell: [2, 1]}
