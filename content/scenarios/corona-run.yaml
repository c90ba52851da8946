name: Corona run
description: >
  The Far Seeker must climb out of a star's gravity, plot a jump and escape before the hunters cripple her.
terrain:
  - {type: star, name: Ember, at: [12, 14], radius: 2}
  - {type: planet, name: Cinder, at: [24, 21], radius: 1}
sides:
  - name: Survey mission
    faction: league
    goal: {type: escape, ship: Far Seeker}
    ships:
      - {ship: exodus-ark, name: Far Seeker, at: [8, 14], scatter: 1, heading: 30, speed: 2}
      - {ship: courier-sloop, name: Messenger, at: [7, 10], scatter: 1, heading: 45}
  - name: Chaos hunters
    faction: chaos
    ships:
      - {ship: hades-heavy-cruiser, name: Hunger, at: [27, 7], scatter: 1}
      - {ship: chaos-escort, name: Fang, at: [25, 4], scatter: 1}
      - {ship: chaos-escort, name: Talon, at: [25, 10], scatter: 1}
