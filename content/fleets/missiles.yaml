name: Missiles
ships:
  - count: 2
    design:
      name: Missile cruiser
      hull: cruiser
      armour: 4
      shields: 3
      screens: 1
      systems:
        - {type: missile-bay}
        - {type: missile-bay}
        - {type: missile-bay}
        - {type: missile-bay}
        - {type: missile-bay}
        - {type: missile-bay}
        - {type: missile-bay}
        - {type: battery, class: 2, arcs: [1, 2, 3, 4, 5, 6]}
        - {type: battery, name: Point defence, class: 1, count: 2}
        - {type: fire-control}
  - count: 2
    design:
      name: Missile escort
      hull: escort
      shields: 2
      systems:
        - {type: missile-bay}
        - {type: missile-bay}
        - {type: missile-bay}
