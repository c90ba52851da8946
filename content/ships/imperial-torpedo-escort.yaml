name: Imperial torpedo escort
faction: imperial
hull: escort
card: {hp: 3, speed: 30, turn: 90, points: 65}
armour: 3
shields: 4
deck: {helm: [2, 2], aether-screw: [2, 3], shield-generator: [1, 3]}
systems:
  - {type: salvo, name: Torpedoes, range: 30, strength: 3, arcs: [front], cell: [2, 1]}
  - {type: macro, name: Battery, range: 30, strength: 1, arcs: [port, front, starboard], cell: [3, 2]}
