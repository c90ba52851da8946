name: Rapier cruiser
hull: cruiser
armour: 4
shields: 4
screens: 1
systems:
  - {type: cannon, facing: fore}
  - {type: torpedo-bay, facing: fore}
  - {type: battery, name: Port bank, class: 2, arcs: [4, 5, 6], count: 3}
  - {type: battery, name: Starboard bank, class: 2, arcs: [2, 3, 4], count: 3}
  - {type: gatling, facing: aft}
