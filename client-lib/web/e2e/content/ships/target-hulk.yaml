# Unarmed, and too big for one phase of fire to destroy whatever the dice.
name: Target hulk
hull: escort
card: { hp: 60, speed: 30, turn: 90, points: 10 }
armour: 2
deck: { helm: [2, 2], aether-screw: [2, 3] }
