name: Aviary carrier
hull: cruiser
armour: 4
shields: 3
screens: 1
systems:
  - {type: hangar}
  - {type: hangar}
  - {type: hangar}
  - {type: hangar}
  - {type: missile-bay}
  - {type: gatling, facing: fore}
  - {type: battery, name: Point defence, class: 1, count: 4}
