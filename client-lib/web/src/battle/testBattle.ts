import { create, type MessageInitShape } from "@bufbuild/protobuf";
import { type BattleEvent, BattleEventSchema } from "../gen/hexfleet/events_pb";
import { BattleStateSchema, ShipState_Presence as Presence } from "../gen/hexfleet/state_pb";
import { type Scene, type Ship, sceneOf } from "./scene";

type Fields<Init> = Omit<Init, "$typeName">;

/** A small battle for the tests: Resolute (1) against Malice (2), in round 2, phase 3. */
export const STATE = create(BattleStateSchema, {
  round: 2,
  phase: 3,
  awaited: 0b11,
  setup: {
    sides: [
      { name: "Navy", faction: "imperial" },
      { name: "Reavers", faction: "chaos" },
    ],
  },
  ships: [
    {
      ...{ id: 1, name: "Resolute", presence: Presence.SEEN, q: 3, r: 4, hp: 8 },
      card: { hull: 48, systems: [{ name: "Port battery", type: "macro" }] },
      bridge: { standing: { speed: 4, modes: [1] } },
    },
    {
      ...{ id: 2, name: "Malice", presence: Presence.SEEN, q: 7, r: 2, hp: 8, side: 1, seat: 1 },
      card: { hull: 48 },
    },
  ],
  ordnance: [{ id: 3, kind: "salvo", q: 5, r: 5, strength: 6 }],
});

export const SCENE: Scene = sceneOf(STATE);
export const RESOLUTE = SCENE.ships[0] as Ship;
export const OURS = { id: 1, side: 0, q: 3, r: 4 };
export const THEIRS = { id: 2, side: 1, q: 7, r: 2 };

export function eventOf(init: Fields<MessageInitShape<typeof BattleEventSchema>>): BattleEvent {
  return create(BattleEventSchema, { round: 2, phase: 3, ...init });
}

export function memoryStore(): Pick<Storage, "getItem" | "setItem" | "removeItem"> {
  const stored = new Map<string, string>();
  return {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, value) => stored.set(key, value),
    removeItem: (key) => stored.delete(key),
  };
}
