name: Batteries
ships:
  - count: 2
    design:
      name: Battery cruiser
      hull: cruiser
      armour: 4
      shields: 3
      screens: 1
      systems:
        - {type: battery, class: 3, arcs: [6, 1, 2], count: 3}
        - {type: battery, class: 2, arcs: [6, 1, 2], count: 6}
        - {type: battery, class: 2, arcs: [1, 2, 3, 4, 5, 6], count: 6}
        - {type: battery, name: Point defence, class: 1, count: 2}
        - {type: fire-control}
  - count: 2
    design:
      name: Battery escort
      hull: escort
      shields: 2
      systems:
        - {type: battery, class: 2, arcs: [6, 1, 2], count: 6}
        - {type: battery, class: 2, arcs: [1, 2, 3, 4, 5, 6], count: 2}
