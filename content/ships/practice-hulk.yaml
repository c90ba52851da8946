name: Practice hulk
faction: chaos
hull: escort
card: {hp: 2, speed: 5, turn: 45, points: 40}
armour: 1
shields: 5
deck: {helm: [2, 2], aether-screw: [2, 3], shield-generator: [1, 3]}
systems:
  - {type: beam, name: Drill laser, range: 30, strength: 1, arcs: [front, starboard, rear, port], cell: [2, 1]}
