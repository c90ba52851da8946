name: Railguns
ships:
  - count: 2
    design:
      name: Rail cruiser
      hull: cruiser
      armour: 4
      shields: 3
      screens: 1
      systems:
        - {type: battery, class: 2, arcs: [6, 1, 2], count: 3}
        - {type: railgun, id: a, mount: medium, turret: true}
        - {type: railgun, id: b, mount: medium, turret: true}
        - {type: magazine, su: 1, rounds: {medium: 10}, feeds: [a, b]}
        - {type: aether-screw}
        - {type: battery, name: Point defence, class: 1, count: 2}
        - {type: fire-control}
  - count: 2
    design:
      name: Rail escort
      hull: escort
      armour: 3
      shields: 1
      systems:
        - {type: battery, class: 2, arcs: [6, 1, 2], count: 2}
        - {type: railgun, id: a, mount: medium, turret: true}
        - {type: magazine, su: 1, rounds: {medium: 10}, feeds: [a]}
