name: Needle gunboat
hull: escort
armour: 3
shields: 2
systems:
  - {type: railgun, id: turret, mount: light, bearing: 0, turret: true}
  - {type: magazine, su: 1, rounds: {light: 20}, feeds: [turret]}
  - {type: battery, name: Shield cutter, class: 2, arcs: [6, 1, 2], count: 3}
  - {type: targeting, bonus: 10}
