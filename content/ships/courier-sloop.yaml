name: Courier sloop
hull: escort
shields: 2
systems:
  - {type: missile-bay}
  - {type: hyperdrive}
  - {type: battery, name: Point defence, class: 1, count: 4}
