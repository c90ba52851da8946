name: Hades heavy cruiser
faction: chaos
hull: cruiser
card: {hp: 8, speed: 20, turn: 45, points: 300}
armour: 6
shields: 2
deck: {helm: [2, 5], aether-screw: [2, 7], shield-generator: [2, 4]}
systems:
  - {type: beam, name: Port laser, range: 45, strength: 10, arcs: [port], cell: [1, 4]}
  - {type: beam, name: Starboard laser, range: 45, strength: 10, arcs: [starboard], cell: [3, 4]}
  - {type: beam, name: Dorsal lance, range: 60, strength: 2, arcs: [port, front, starboard], cell: [2, 3]}
  - {type: beam, name: Prow lance, range: 60, strength: 2, arcs: [front], cell: [2, 1]}
