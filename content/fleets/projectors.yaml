name: Projectors
ships:
  - count: 2
    design:
      name: Projector cruiser
      hull: cruiser
      armour: 5
      shields: 3
      screens: 1
      skill: 4
      systems:
        - {type: projector, facing: port}
        - {type: projector, facing: starboard}
        - {type: battery, name: Point defence, class: 1, count: 2}
        - {type: fire-control}
  - count: 2
    design:
      name: Projector escort
      hull: escort
      armour: 3
      shields: 1
      systems:
        - {type: projector}
