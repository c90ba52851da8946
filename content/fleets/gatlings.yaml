name: Gatlings
ships:
  - count: 2
    design:
      name: Gatling cruiser
      hull: cruiser
      armour: 3
      shields: 2
      screens: 1
      systems:
        - {type: gatling}
        - {type: gatling}
        - {type: gatling}
        - {type: gatling}
        - {type: gatling}
        - {type: gatling}
        - {type: battery, name: Point defence, class: 1, count: 2}
        - {type: fire-control}
  - count: 2
    design:
      name: Gatling escort
      hull: escort
      shields: 1
      systems:
        - {type: gatling}
        - {type: gatling}
        - {type: gatling}
