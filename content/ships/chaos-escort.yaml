name: Chaos escort
faction: chaos
hull: escort
card: {hp: 2, speed: 30, turn: 90, points: 85}
armour: 2
shields: 5
deck: {helm: [2, 2], aether-screw: [2, 3], shield-generator: [1, 3]}
systems:
  - {type: macro, name: Battery, range: 45, strength: 2, arcs: [port, front, starboard], cell: [3, 2]}
  - {type: beam, name: Prow lance, range: 30, strength: 1, arcs: [front], cell: [2, 1]}
