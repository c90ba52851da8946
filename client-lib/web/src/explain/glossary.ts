/** A sentence on what something means, and the section of the rulebook that has the rest. */
export type Gloss = [meaning: string, rule: string];

/** By SystemCard.type. */
export const SYSTEMS: Record<string, Gloss | undefined> = {
  beam: ["Rolls a die for each point of strength, and ignores armour.", "7.2"],
  macro: ["Rolls a die for each point of strength, against the armour that faces it.", "7.3"],
  salvo: ["Torpedoes that run straight, roll against armour and ignore shields.", "7.5"],
  claw: ["Seizes a ship close by, and holds both still.", "7.6"],
  battery: ["Rolls fewer dice the further it fires. Screens blunt it, but armour does not.", "8.1"],
  railgun: ["One d100 a shot, against a chance that falls with range.", "9.3"],
  gatling: ["Makes a check against speed and range. It is best at shooting down ordnance.", "10.2"],
  projector: ["Makes a check against speed and range, for a heavy hit in a narrow arc.", "10.3"],
  "torpedo-bay": [
    "Launches a spread that runs straight, and strikes or blasts friend or foe.",
    "10.4",
  ],
  cannon: ["Makes a check against speed and range. A hit drains shields and penetrates.", "10.5"],
  hyperdrive: ["Makes a check to plot a jump, ask a question or research an enemy.", "10.6"],
  "missile-bay": ["Launches a missile that steers after its target.", "11.1"],
  hangar: ["Sends fighters against an enemy, or as a friend’s escort.", "11.2"],
  magazine: ["Holds the railguns’ rounds.", "9.6"],
  helm: ["The ship cannot turn while it is broken.", "6.4"],
  "aether-screw": ["Gives the ship its power and its speed.", "5.3"],
  "shield-generator": ["Shields fall while it is broken.", "6.4"],
  screens: ["They blunt battery dice.", "8.2"],
  "fire-control": ["Each lets the batteries engage one target a round.", "8.4"],
};

/** The modifiers that come from outside the weapon's own rule, by a word that they hold. */
export const MODIFIERS: Record<string, Gloss> = {
  evasion: ["From cover, a holofield or your own Come about.", "4.5"],
  scores: ["Screens lower what a die scores.", "8.2"],
  "Lock on": ["Your special order.", "3.5"],
  difficulty: ["A check: two dice and the crew’s skill must reach the difficulty.", "5.4"],
};

export const FIGURES = {
  HP: ["The ship is destroyed when none is left.", "5.1"],
  Hull: ["HP, counted in smaller boxes.", "5.1"],
  Shields: ["Levels that soak up gunfire before the hull does.", "5.2"],
  Armour: ["Front, starboard, rear and port. You hit the quarter that faces you.", "1.5"],
  Power: ["Spent by heavy guns. What is left at the round’s end recharges shields.", "5.3"],
  Speed: ["Hexes a round. A number on a track is the phase in which a hex is reached.", "3.1"],
  Turn: ["The widest turn that it can make.", "3.3"],
  Holofield: ["It cancels some of the hits on the ship.", "4.5"],
  Points: ["What it costs, and what its loss counts for at the round limit.", "12.2"],
  "Fleet HP": ["The sum for its side, which has lost when this is 0.", "12.1"],
  Round: ["Ships move and then shoot in each of a round’s six phases.", "2.1"],
} satisfies Record<string, Gloss>;
