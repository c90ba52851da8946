# A scenario to start from. Change it in a text editor, and upload it among a new table's options.
name: The watch on Tethys
description: Two raiders come for the cruiser that guards Tethys.
map: { width: 36, height: 28 }
rounds: 12

# A hex is [column, row], counted from 0 at the top left.
terrain: # Each is a planet, a star or asteroids.
  - { type: planet, name: Tethys, at: [18, 14], radius: 2 }
  - { type: asteroids, at: [24, 6], radius: 3 }

# `ship` is a stock ship, such as gothic-cruiser, or the file name of a design that you exported
# from the shipyard, without ".yaml". Give such a file to "Add ship files".
sides: # Two to six.
  - name: Picket
    faction: imperial
    ships:
      - { ship: gothic-cruiser, name: Resolute, at: [6, 14], heading: 90 } # Degrees clockwise from north.
  - name: Raiders
    faction: chaos
    goal: { type: destroy, ship: Resolute } # With no goal, a side must be the last one left.
    ships:
      - { ship: chaos-escort, name: Spite, at: [30, 10], scatter: 2 } # It starts within 2 hexes of there.
      - { ship: chaos-escort, name: Scorn, at: [30, 18] } # Add "player: 2" to give it a seat of its own.
