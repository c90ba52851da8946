name: Shadow cruiser
faction: eldar
hull: cruiser
card: {hp: 6, speed: 25, turn: special, points: 255, holofield: plain}
armour: 3
deck: {helm: [2, 5], aether-screw: [2, 7]}
systems:
  - {type: salvo, name: Torpedoes, range: 30, strength: 4, arcs: [front], cell: [2, 2]}
  - {type: beam, name: Pulse laser, range: 30, strength: 12, arcs: [front], cell: [2, 1]}
