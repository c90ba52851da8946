name: Exodus ark
hull: battleship
armour: 4
shields: 2
systems:
  - {type: hyperdrive}
  - {type: torpedo-bay, facing: aft}
  - {type: battery, name: Turrets, class: 2, arcs: [1, 2, 3, 4, 5, 6], count: 4, look: projectile}
  - {type: battery, name: Point defence, class: 1, count: 4}
  - {type: fire-control}
