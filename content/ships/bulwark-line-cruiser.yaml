name: Bulwark line cruiser
hull: cruiser
armour: 5
shields: 3
screens: 2
systems:
  - {type: battery, name: Chase guns, class: 4, arcs: [1], count: 2, look: particle}
  - {type: battery, name: Port bank, class: 3, arcs: [5, 6], count: 2}
  - {type: battery, name: Starboard bank, class: 3, arcs: [2, 3], count: 2}
  - {type: battery, name: Turrets, class: 2, arcs: [1, 2, 3, 4, 5, 6], count: 4, look: projectile}
  - {type: battery, name: Point defence, class: 1, count: 3, look: projectile}
  - {type: fire-control, count: 2}
