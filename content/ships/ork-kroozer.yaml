name: Ork Kroozer
faction: ork
hull: cruiser
card: {hp: 6, speed: 20, turn: 45, points: 110, front-armour: 16, rear-armour: 4}
armour: 5
deck: {helm: [2, 5], aether-screw: [2, 7]}
systems:
  - {type: macro, name: Port guns, range: 30, strength: D3+1, arcs: [port], cell: [1, 4]}
  - {type: macro, name: Starboard guns, range: 30, strength: D3+1, arcs: [starboard], cell: [3, 4]}
  - {type: macro, name: Prow guns, range: 30, strength: 2, arcs: [front], cell: [2, 2]}
  - {type: macro, name: Heavy guns, range: 15, strength: 4, arcs: [front], cell: [2, 1]}
