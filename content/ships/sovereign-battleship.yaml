name: Sovereign battleship
hull: battleship
armour: 5
shields: 4
screens: 1
skill: 4
systems:
  - {type: projector, facing: fore}
  - {type: cannon, facing: port}
  - {type: cannon, facing: starboard}
  - {type: battery, name: Main bank, class: 3, arcs: [6, 1, 2], count: 4, look: particle}
  - {type: gatling, facing: aft}
  - {type: battery, name: Point defence, class: 1, count: 4}
  - {type: aether-screw}
  - {type: fire-control, count: 2}
