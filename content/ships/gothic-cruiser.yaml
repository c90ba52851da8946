name: Gothic cruiser
faction: imperial
hull: cruiser
card: {hp: 8, speed: 20, turn: 45, points: 240}
armour: 6
shields: 5
deck: {helm: [2, 5], aether-screw: [2, 7], shield-generator: [2, 4]}
systems:
  - {type: macro, name: Port battery, range: 30, strength: 12, arcs: [port], cell: [1, 4]}
  - {type: macro, name: Starboard battery, range: 30, strength: 12, arcs: [starboard], cell: [3, 4]}
  - {type: salvo, name: Prow torpedoes, range: 40, strength: 6, arcs: [front], cell: [2, 1]}
