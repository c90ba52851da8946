name: Fighters
ships:
  - count: 2
    design:
      name: Carrier
      hull: cruiser
      armour: 3
      shields: 2
      screens: 1
      systems:
        - {type: hangar}
        - {type: hangar}
        - {type: hangar}
        - {type: hangar}
        - {type: hangar}
        - {type: battery, name: Point defence, class: 1, count: 2}
        - {type: fire-control}
  - count: 2
    design:
      name: Light carrier
      hull: escort
      armour: 3
      shields: 1
      systems:
        - {type: hangar}
        - {type: hangar}
