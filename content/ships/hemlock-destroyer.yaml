name: Hemlock destroyer
faction: eldar
hull: escort
card: {hp: 2, speed: 30, turn: special, points: 60, holofield: stealth}
armour: 2
deck: {helm: [2, 2], aether-screw: [2, 3]}
systems:
  - {type: beam, name: Pulsar lance, range: 30, strength: 2, arcs: [front], cell: [2, 1]}
