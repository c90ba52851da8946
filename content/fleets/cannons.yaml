name: Cannons
ships:
  - count: 2
    design:
      name: Cannon cruiser
      hull: cruiser
      armour: 3
      shields: 3
      screens: 1
      systems:
        - {type: cannon}
        - {type: cannon}
        - {type: cannon}
        - {type: aether-screw}
        - {type: battery, name: Point defence, class: 1, count: 2}
        - {type: fire-control}
  - count: 2
    design:
      name: Cannon escort
      hull: escort
      armour: 3
      shields: 1
      systems:
        - {type: cannon}
