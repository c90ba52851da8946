name: Ork asteroid
faction: ork
hull: escort
card: {hp: 3, speed: 30, turn: 45, points: 45, armour-up-to: 4}
armour: 2
deck: {helm: [2, 2], aether-screw: [2, 3]}
systems:
  - {type: macro, name: Guns, range: 45, strength: 2, arcs: [port, front, starboard], cell: [1, 2]}
  - {type: claw, name: Claw, range: 2, strength: 1, arcs: [front], cell: [2, 1]}
