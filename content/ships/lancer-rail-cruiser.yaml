name: Lancer rail cruiser
hull: cruiser
armour: 4
shields: 2
systems:
  - {type: battery, name: Forward bank, class: 3, arcs: [6, 1, 2], count: 2}
  - {type: railgun, id: spine, mount: heavy, bearing: 0}
  - {type: railgun, id: turret, mount: medium, bearing: 0, turret: true}
  - {type: magazine, su: 2, rounds: {heavy: 5, medium: 10}, feeds: [spine, turret]}
  - {type: ballistic-fire-control, level: 1}
  - {type: targeting, bonus: 5}
  - {type: aether-screw}
  - {type: battery, name: Point defence, class: 1, count: 4}
  - {type: fire-control}
