const RING = "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16";

/** Line icons on a grid of 24. Those for a ship's systems go by SystemCard.type. */
const PATHS: Record<string, string> = {
  plus: "M12 6v12M6 12h12",
  minus: "M6 12h12",
  fit: "M5 9V5h4M15 5h4v4M19 15v4h-4M9 19H5v-4",
  left: "m14 6-6 6 6 6",
  right: "m10 6 6 6-6 6",
  up: "m6 15 6-6 6 6",
  down: "m6 9 6 6 6-6",
  bolt: "M13 3 5 14h6l-1 7 9-11h-6Z",
  redo: "m15 5 5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  again: "M5 4v5h5M5 9a8 8 0 1 1-.5 5M11 10v5l4-2.5Z",
  list: "M9 7h11M9 12h11M9 17h11M4 7v.1M4 12v.1M4 17v.1",
  ruler: "M3 16 16 3l5 5L8 21ZM7 12l2 2M10 9l3 3M13 6l2 2",
  chat: "M4 5h16v11H11l-4 4v-4H4Z",
  sound: "M4 9h3l5-4v14l-5-4H4ZM16 9q2 3 0 6M19 6q4 6 0 12",
  muted: "M4 9h3l5-4v14l-5-4H4ZM16 9l5 6M21 9l-5 6",
  screen: "M3 5h18v12H3ZM9 21h6",
  query: "M8.5 9a3.5 3.5 0 1 1 5.5 2.9c-1.3.9-2 1.5-2 3.1M12 19v.1",
  play: "M8 5v14l11-7Z",
  pause: "M9 5v14M15 5v14",
  cross: "m6 6 12 12M18 6 6 18",
  tick: "m5 13 4 4L19 7",
  menu: "M4 7h16M4 12h16M4 17h16",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
  link: "m9 15 6-6M11 6l1-1a4.9 4.9 0 0 1 7 7l-1 1M13 18l-1 1a4.9 4.9 0 0 1-7-7l1-1",
  bot: "M5 9h14v10H5ZM12 9V5M9 13v2M15 13v2M2 13v3M22 13v3",
  warning: "M12 4 22 20H2ZM12 10v4M12 17v.1",
  "spread-1": "M12 21V3M8 7l4-4 4 4M8 11l4-4 4 4M8 15l4-4 4 4",
  "spread-2": "M12 18V4M10 6l2-2 2 2M5 21V8M3 10l2-2 2 2M19 21V8M17 10l2-2 2 2",
  "spread-3": "M12 18V5M10 7l2-2 2 2M12 18l-9-6M3 15v-3h3M12 18l9-6M21 15v-3h-3",
  "spread-4": "M12 15V3M10 5l2-2 2 2M9 20l-7-5M2 18v-3h3M15 20l7-5M22 18v-3h-3",
  beam: "M12 3v11M8 14h8v6H8ZM7 6l2 2M17 6l-2 2",
  macro: "M5 13h14v7H5ZM8 13V6M12 13V4M16 13V6",
  battery: "M6 13h12v7H6ZM9.5 13V5M14.5 13V5",
  salvo: "M7 20V8l1.5-4L10 8v12M14 20V8l1.5-4L17 8v12",
  claw: "M12 21v-6M12 15C4 13 4 7 9 3M12 15c8-2 8-8 3-12",
  railgun: "M10 16V3M14 16V3M7 16h10v5H7Z",
  gatling: `${RING}M12 9v.1M9 14v.1M15 14v.1`,
  cannon: "M10 14V4h4v10M7 14h10v6H7Z",
  projector: "M12 21 4 7q8-6 16 0ZM12 21V9",
  "torpedo-bay": "M12 3q4 4 3 13l2 4H7l2-4Q8 7 12 3",
  "missile-bay": "M12 3l2 4v6l5 4H5l5-4V7ZM12 17v4",
  hangar: "M12 5q1 9 9 13H3q8-4 9-13",
  hyperdrive: "m5 6 6 6-6 6M13 6l6 6-6 6",
  magazine: "M5 20V9l2.5-4L10 9v11ZM14 20V9l2.5-4L19 9v11Z",
  helm: "M12 3l7 17-7-4-7 4Z",
  "aether-screw": "M7 4h10l-2 9H9ZM9 17v2M12 17v4M15 17v2",
  "shield-generator": "M12 3l8 3q0 11-8 15Q4 17 4 6Z",
  armour: "M12 3l8 4.5v9L12 21l-8-4.5v-9ZM4 12h16",
  skill: "m6 10 6-5 6 5M6 15l6-5 6 5M6 20l6-5 6 5",
  targeting: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M12 9v6M9 12h6",
  "ballistic-fire-control": "M3 20Q8 2 17 11M18 11a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
  screens: "M4 9q8-7 16 0M5 14q7-6 14 0M7 19q5-4 10 0",
  "fire-control": `${RING}M12 2v6M12 16v6M2 12h6M16 12h6`,
};

export function iconPath(name: string): string {
  return PATHS[name] ?? RING;
}

export function Icon({ name }: { name: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={iconPath(name)} />
    </svg>
  );
}
