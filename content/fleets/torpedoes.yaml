name: Torpedoes
ships:
  - count: 2
    design:
      name: Torpedo cruiser
      hull: cruiser
      armour: 4
      shields: 2
      screens: 1
      systems:
        - {type: torpedo-bay}
        - {type: torpedo-bay, facing: port}
        - {type: torpedo-bay, facing: starboard}
        - {type: battery, class: 2, arcs: [1, 2, 3, 4, 5, 6], count: 2}
        - {type: battery, name: Point defence, class: 1, count: 2}
        - {type: fire-control}
  - count: 2
    design:
      name: Torpedo escort
      hull: escort
      armour: 3
      shields: 1
      systems:
        - {type: torpedo-bay}
        - {type: battery, class: 2, arcs: [1, 2, 3, 4, 5, 6], count: 2}
