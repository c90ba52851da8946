# Built to last any benchmark: its guns always bear, and seldom break anything.
name: Sparring ship
hull: escort
card: {hp: 1000, speed: 30, turn: 90, points: 100}
armour: 6
shields: 5
systems:
  - {type: macro, range: 150, strength: 1, arcs: [front, starboard, rear, port]}
  - {type: macro, range: 150, strength: 1, arcs: [front, starboard, rear, port]}
  - {type: macro, range: 150, strength: 1, arcs: [front, starboard, rear, port]}
  - {type: macro, range: 150, strength: 1, arcs: [front, starboard, rear, port]}
  - {type: salvo, range: 60, strength: 1, arcs: [front, starboard, rear, port]}
