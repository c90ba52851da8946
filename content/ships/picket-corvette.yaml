name: Picket corvette
hull: escort
armour: 3
shields: 1
screens: 1
systems:
  - {type: battery, name: Main bank, class: 2, arcs: [6, 1, 2], count: 4, look: particle}
  - {type: battery, name: Point defence, class: 1, count: 2, look: projectile}
  - {type: gatling, facing: fore}
  - {type: fire-control}
