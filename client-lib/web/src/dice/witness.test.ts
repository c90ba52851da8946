import { create } from "@bufbuild/protobuf";
import { sha256 } from "@noble/hashes/sha2.js";
import { hexToBytes } from "@noble/hashes/utils.js";
import { expect, test } from "vitest";
import { memoryStore } from "../battle/testBattle";
import { DiceCommitmentSchema } from "../gen/hexfleet/state_pb";
import { Witness } from "./witness";

const secret = new TextEncoder().encode("abc");
const hash = hexToBytes("ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
const OTHER = Uint8Array.of(1, 2, 3);
const PROMISE = create(DiceCommitmentSchema, { hash });

/** A battle played from seat 1. The witness returned is new, as after a reload. */
function played() {
  const store = memoryStore();
  const first = new Witness("b", store);
  first.keep(PROMISE);
  const end = { ...PROMISE, secret, values: [OTHER, first.valueFor(1)] };
  return { witness: new Witness("b", store), end };
}

test("honest dice pass, for a player and for a spectator", () => {
  const { witness, end } = played();
  expect(witness.check(end, 1)).toBe("secret-and-value");
  expect(witness.check(end, undefined)).toBe("secret");
});

test("another secret fails, even if the server has changed the hash to fit", () => {
  const { witness, end } = played();
  witness.keep({ ...PROMISE, hash: sha256(OTHER) });
  expect(witness.check({ ...end, secret: OTHER, hash: sha256(OTHER) }, 1)).toBe("wrong-secret");
});

test("a value that is changed, moved to another seat or left out fails", () => {
  const { witness, end } = played();
  for (const values of [[OTHER, OTHER], end.values.toReversed(), []]) {
    expect(witness.check({ ...end, values }, 1)).toBe("wrong-value");
  }
});

test("a seat's value is made once, and differs from another seat's", () => {
  const { witness, end } = played();
  expect(witness.valueFor(1)).toHaveLength(16);
  expect(witness.valueFor(1)).toEqual(end.values[1]);
  expect(witness.valueFor(0)).not.toEqual(end.values[1]);
});

test("a hash that arrives with its secret proves nothing", () => {
  const witness = new Witness("b", memoryStore());
  witness.keep({ ...PROMISE, secret });
  expect(witness.check({ ...PROMISE, secret }, undefined)).toBe("late");
  expect(witness.check({ ...PROMISE, secret: OTHER }, undefined)).toBe("wrong-secret");
});
