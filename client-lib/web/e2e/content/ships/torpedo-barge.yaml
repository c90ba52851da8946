name: Torpedo barge
hull: battleship
systems:
  - { type: torpedo-bay, name: Bay 1, facing: fore }
  - { type: torpedo-bay, name: Bay 2, facing: aft }
  - { type: torpedo-bay, name: Bay 3, facing: port }
  - { type: torpedo-bay, name: Bay 4, facing: starboard }
