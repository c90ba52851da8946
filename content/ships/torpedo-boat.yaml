name: Torpedo boat
hull: escort
armour: 3
shields: 2
systems:
  - {type: torpedo-bay, facing: fore}
  - {type: battery, name: Deck gun, class: 2, arcs: [1, 2, 3, 4, 5, 6], look: projectile}
