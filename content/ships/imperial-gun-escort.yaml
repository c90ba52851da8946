name: Imperial gun escort
faction: imperial
hull: escort
card: {hp: 3, speed: 25, turn: 90, points: 70}
armour: 3
shields: 4
deck: {helm: [2, 2], aether-screw: [2, 3], shield-generator: [1, 3]}
systems:
  - {type: macro, name: Battery, range: 30, strength: 4, arcs: [port, front, starboard], cell: [2, 1]}
