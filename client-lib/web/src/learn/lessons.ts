import type { Battle } from "../battle/battle";
import { isSeen, type Ship, shipById } from "../battle/scene";
import { fleetOf, isEnemy } from "../battle/viewer";
import { BattleEvent_Kind as Kind } from "../gen/hexfleet/events_pb";
import { rangeBetween } from "../geometry/hex";
import type { Weapon } from "../orders/gunnery";
import { bearingText, offBow } from "../words/contacts";
import { count, percent } from "../words/format";

export const TOPICS = ["Moving", "Arcs", "Shields", "Torpedoes"] as const;

export interface Lesson {
  id: string;
  topic: (typeof TOPICS)[number];
  text: string;
  /** What to do with a mouse or the keyboard, and with a finger. Without it, there is Next. */
  task?: [wide: string, phone: string];
  /** The control to light up. */
  cue?: "port" | "starboard" | "weapon" | "choice" | "commit";
  /** The ship is not on the course that it needs, so the game must not run on after Commit. */
  astray?: boolean;
}

/** The turn that brings the nearer hulk under the port battery and the other ahead. */
const OPENING_TURN = -3;
const COMMIT: Pick<Lesson, "task" | "cue"> = {
  task: ["Press Commit, or Space.", "Tap Commit."],
  cue: "commit",
};

/**
 * What to teach now. It follows from the battle, not from a script, so that it survives a reload
 * and a player who does something else. `read` has the ids of the lessons that were passed with Next.
 */
export function lessonFor(battle: Battle, read: string[]): Lesson | undefined {
  const { scene, viewer, playback } = battle;
  const [ship] = fleetOf(viewer.value, scene.value);
  if (!ship) return undefined;
  const [hulk] = scene.value.ships
    .filter((other) => isEnemy(viewer.value, other) && isSeen(other))
    .sort((a, b) => rangeBetween(ship, a) - rangeBetween(ship, b));
  if (!hulk) return undefined;
  if (scene.value.phase === 0) return opening(battle, ship, hulk, read);

  const own = playback.events.value.filter(({ actor }) => actor?.id === ship.id);
  const volley = own.find(({ kind }) => kind === Kind.FIRE_HIT);
  const launched = own.some(({ kind }) => kind === Kind.LAUNCH);
  const struck = shipById(scene.value, volley?.target?.id);
  if (volley && struck && !launched && !read.includes("shields")) {
    const fate = isSeen(struck)
      ? `${struck.name} has ${struck.hp} left.`
      : `That finished ${struck.name}.`;
    return {
      ...{ id: "shields", topic: "Shields" },
      text: `${count(volley.amount, "hit")}! The ring round a ship is its shields. Each hit drains a level, and only when all are gone do hits cost HP. ${fate} Shields recharge, so strike hard and at once.`,
    };
  }
  const topic = volley ? "Torpedoes" : "Arcs";
  return (
    shooting(battle, topic) ??
    steering(battle, ship, hulk, topic) ??
    closing(battle, ship, hulk, topic)
  );
}

function opening(battle: Battle, ship: Ship, hulk: Ship, read: string[]): Lesson {
  const { sheet, selection, gunnery } = battle;
  if (!read.includes("welcome")) {
    return {
      ...{ id: "welcome", topic: "Moving", astray: true },
      text: `${ship.name} is yours, captain. Destroy the two hulks. The yellow line is your course: a round has six phases, and each number is the phase in which you get there.`,
    };
  }
  if (sheet.of(ship).standing.turns[0]?.steps !== OPENING_TURN) {
    return {
      ...{ id: "turn", topic: "Moving", cue: "port", astray: true },
      text: "A ship keeps moving the way it points. A cruiser turns once a round, by up to 45°.",
      task: [
        "Turn 45° to port: drag the yellow handle, or press A three times.",
        "Turn 45° to port: drag the yellow handle, or tap ‹ three times.",
      ],
    };
  }
  if (selection.atHelm.value || gunnery.weapon.value?.system !== 0) {
    return {
      ...{ id: "arc", topic: "Arcs", cue: "weapon" },
      text: "You steer in order to aim, because each weapon covers only its own arc.",
      task: ["Pick the Port battery: click its name, or press W.", "Tap Port battery."],
    };
  }
  return {
    ...{ id: "deploy", topic: "Arcs", ...COMMIT },
    text: `It reaches the lit hexes. ${hulk.name} is just outside, and your turn will bring it in. Both sides plot in secret, then everything happens at once.`,
  };
}

function shooting({ gunnery, scene }: Battle, topic: Lesson["topic"]): Lesson | undefined {
  const weapons = gunnery.weapons.value;
  const tubes = ({ card }: Weapon) => card.type === "salvo";
  const ordered = weapons.find(({ orders }) => orders.length);
  if (ordered) {
    return {
      ...{ id: "ordered", topic, ...COMMIT },
      text: tubes(ordered)
        ? "The track shows where they will run, and the star where they should strike. Nothing is final until you commit."
        : "The shot is ordered. Nothing is final until you commit, and Undo takes it back.",
    };
  }
  const weapon = gunnery.weapon.value;
  const best = weapon?.possible[0];
  if (!weapon?.decision || !best?.odds) return undefined;
  const target = shipById(scene.value, best.order?.target || best.tracks[0]?.meets)?.name;
  const chance = `${percent(best.odds.hit)}%`;
  if (tubes(weapon)) {
    return {
      ...{ id: "launch", topic: "Torpedoes", cue: "choice" },
      text: scene.value.ordnance.length
        ? `Those are running, and the new round has reloaded every weapon. A quick ship could turn out of their way, so make sure of ${target}.`
        : `Torpedoes ignore shields, but they run straight and take time. These are aimed where ${target} is going to be, with a ${chance} chance.`,
      task: ["Launch: click the lit heading, or press F.", "Launch: tap the lit heading."],
    };
  }
  return {
    ...{ id: "fire", topic, cue: "choice" },
    text: `${target} is in the arc, with a ${chance} chance of a hit. The ? button shows why. A weapon fires once a round.`,
    task: [`Fire: click ${target}, or press F.`, `Tap Fire at ${target}.`],
  };
}

/** For a ship that is heading away from its target, with too little turn plotted to mend that. */
function steering(
  battle: Battle,
  ship: Ship,
  hulk: Ship,
  topic: Lesson["topic"],
): Lesson | undefined {
  const { sheet, scene, playback, helm } = battle;
  const bearing = offBow(ship, hulk);
  const turned = playback.events.value.some(
    ({ kind, actor }) => kind === Kind.TURNED && actor?.id === ship.id,
  );
  // Once it has turned for its broadside, the hulk is meant to pass abeam.
  const allowed = topic === "Arcs" && turned ? 135 : 45;
  if (scene.value.ordnance.length || Math.abs(bearing) <= allowed) return undefined;
  const plotted = sheet.of(ship).standing.turns[0]?.steps ?? 0;
  const most = helm.limits.value?.turnSteps ?? 0;
  if (plotted * Math.sign(bearing) >= most) return undefined;
  const [side, key, arrow] =
    bearing < 0 ? (["port", "A", "‹"] as const) : (["starboard", "D", "›"] as const);
  return {
    ...{ id: side, topic, cue: side, astray: true },
    text: `${placeOf(ship, hulk)} On this course you will get no shot.`,
    task: [
      `Turn hard to ${side}: drag the yellow handle, or press ${key} until it stops.`,
      `Turn hard to ${side}: drag the yellow handle, or tap ${arrow} until it stops.`,
    ],
  };
}

function placeOf(ship: Ship, hulk: Ship): string {
  return `${hulk.name} is at range ${rangeBetween(ship, hulk)}, ${bearingText(ship, hulk)}.`;
}

function closing(battle: Battle, ship: Ship, hulk: Ship, topic: Lesson["topic"]): Lesson {
  if (battle.scene.value.ordnance.length) {
    return {
      ...{ id: "running", topic: "Torpedoes", ...COMMIT },
      text: "They are running. A quick ship could turn out of their way, so launch from close by. Keep off their track yourself.",
    };
  }
  const advice =
    topic === "Arcs"
      ? "The game runs on until you have a shot."
      : "Close in, for the torpedoes in your prow.";
  return { id: "closing", topic, ...COMMIT, text: `${placeOf(ship, hulk)} ${advice}` };
}
