name: Arsenal ship
hull: battleship
systems:
  - { type: battery, name: Bank, class: 3, arcs: [6, 1, 2] }
  - { type: railgun, name: Railgun, id: rail, mount: light, bearing: 0 }
  - { type: magazine, su: 1, rounds: { light: 20 }, feeds: [rail] }
  - { type: gatling, name: Gatling, facing: fore }
  - { type: cannon, name: Cannon, facing: fore }
  - { type: projector, name: Projector, facing: fore }
  - { type: missile-bay, name: Missile bay }
  - { type: hangar, name: Hangar }
  - { type: hyperdrive, name: Hyperdrive }
  - { type: aether-screw }
