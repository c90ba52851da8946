name: Surveyor cruiser
hull: cruiser
armour: 4
shields: 3
skill: 4
systems:
  - {type: cannon, facing: fore}
  - {type: torpedo-bay, facing: starboard}
  - {type: gatling, facing: port}
  - {type: gatling, facing: starboard}
  - {type: hyperdrive}
