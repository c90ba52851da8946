# The house numbers of docs/rules.md. Rules marked ◆ there are fixed, and live in the code.

# §12.2. Shares are in percent.
round-limit: 12
centre-radius: 6
centre-bonus: 10
fled-share: 50

# §3.5
full-ahead-percent: 150
lock-on-check: 1
lock-on-percent: 10

# §4. Reaches are in hexes from a body's surface.
sight-range: 25
cover-cut: 30
gravity-reach: 2
corona-reach: 2
collision-dice: 2
asteroid-dice: 1

# §5
max-recharge: 6
crew-skill: 3

# §6 and §10.6: the lowest face of a d6 that does it.
break-on: 4
critical-on: 6
researched-critical-on: 5
repair-on: 5

# §2.6: at will, a gun that uses ammunition takes no shot with less chance than this, in percent.
least-chance-for-ammunition: 25

# §14. A part below may have a price of its own.
points-per-mass: 3

# §14, with §3.3, §5.3 and §10.6 for the last three.
hulls:
  escort: {mass: 24, hp: 3, speed: 6, turn: 90, points: 25, armour-mass: 1, straight-run: 0, card-power: 3, jump-marks: 1}
  cruiser: {mass: 64, hp: 8, speed: 4, turn: 45, points: 50, armour-mass: 2, straight-run: 1, card-power: 6, jump-marks: 2}
  battleship: {mass: 110, hp: 12, speed: 4, turn: 45, points: 80, armour-mass: 3, straight-run: 2, card-power: 6, jump-marks: 3}

parts:
  # A level, a level, a point and 5 of bonus.
  shields: {mass: 3}
  screens: {mass: 3, ablative-boxes: 6}
  skill: {mass: 3}
  targeting: {mass: 2}
  aether-screw: {mass: 4, power: 6}
  fire-control: {mass: 1}
  claw: {hits-on: 4, hold-phases: 6}
  # §8.7: the salvo that stands in for a bank when the game is torpedoes only.
  battery: {mass-a-salvo-die: 3, salvo-range: 8}
  # §9. A band is the width in hexes of each of Short, Medium and Long.
  railgun:
    points-per-mass: 4
    light-band: 3
    medium-band: 5
    heavy-band: 10
    beyond-long: 5
    simple: 90
    routine: 75
    challenging: 55
    difficult: 35
    extreme: 15
    a-point-of-skill: 5
    best-chance: 95
    boxes-a-point: 3
  # §10 and §11.3
  gatling: {mass: 6, points-per-mass: 4, intercept-bonus: 10}
  cannon: {mass: 12, points-per-mass: 4, dice: 3, power: 3, intercept-bonus: 8}
  projector: {mass: 20, power: 4, end-arc: 30, side-arc: 90, intercept-bonus: 8}
  torpedo-bay: {mass: 14, spreads: 2, range: 54}
  hyperdrive: {mass: 6, plot: 9, search: 10, research: 10}
  # §11
  missile-bay: {mass: 6, missiles: 5, speed: 12, rounds: 2, dice: 2}
  hangar: {mass: 6, points-per-mass: 5, fighters: 6, speed: 12, attacks: 3}
