// Seats a benchmark harness's clients at real battles. docs/performance.md has the method.
import { createRequire } from "node:module";

const web = createRequire(new URL("../../client-lib/web/package.json", import.meta.url));
const { BinaryReader, BinaryWriter, WireType } = web("@bufbuild/protobuf/wire");

export const name = "hexfleet";
export const command = ["./serve"];

// Field numbers, from the .proto files. Only these are looked at, to keep the generator cheap.
const CLIENT = { sheet: 1, create: 6, join: 7, ready: 8, account: 12 };
const SERVER = { diff: 1, refusal: 3, snapshot: 5, seated: 6 };
const STATE = { round: 2, phase: 3, mustering: 12 };
const SYSTEMS = [1, 1, 1, 1, 1, 0, 0, 0];
const SHIPS = 4;
const PHASES = 6;

/** Encodes pairs of a field number and a number, a string, bytes, or more pairs. */
function encode(pairs) {
  const writer = new BinaryWriter();
  for (const [field, value] of pairs) {
    if (typeof value === "number") writer.tag(field, WireType.Varint).uint32(value);
    else if (typeof value === "string") writer.tag(field, WireType.LengthDelimited).string(value);
    else writer.tag(field, WireType.LengthDelimited).bytes(Array.isArray(value) ? encode(value) : value);
  }
  return Buffer.from(writer.finish());
}

/** The first value of a field: a number or bytes. */
function field(message, wanted) {
  const reader = new BinaryReader(message ?? new Uint8Array());
  while (reader.pos < reader.len) {
    const [number, type] = reader.tag();
    if (number === wanted) return type === WireType.Varint ? reader.uint32() : reader.bytes();
    reader.skip(type);
  }
}

const text = (bytes) => Buffer.from(bytes).toString();
const orders = new Map();

/** Standing orders for four ships: a new target, guns at will, speed 4 and a turn to starboard. */
function shipOrders(seat, turn) {
  const key = (turn % SHIPS) * 2 + seat;
  if (!orders.has(key)) {
    const ships = Array.from({ length: SHIPS }, (_, ship) => {
      const target = (1 - seat) * SHIPS + 1 + ((turn + ship) % SHIPS);
      const standing = [[1, target], [2, Buffer.from(SYSTEMS)], [3, [[1, 2 * 6]]], [4, 4]];
      return [5, [[1, seat * SHIPS + 1 + ship], [2, standing]]];
    });
    orders.set(key, encode(ships));
  }
  return orders.get(key);
}

/** Turn 0 is deployment. */
function sheet(seat, turn) {
  const round = turn === 0 ? 1 : Math.ceil(turn / PHASES);
  const phase = turn - (round - 1) * PHASES;
  const head = encode([[1, round], [2, phase], [3, turn + 1]]);
  return encode([[CLIENT.sheet, Buffer.concat([head, shipOrders(seat, turn)])]]);
}

const tables = [];

export async function join({ port, battle, seat, connect, onPayload }) {
  let joined, begun = false, resolved = 0, sent = 0, ordered = 0;
  const snapshot = new Promise((resolve) => (joined = resolve));
  // The harness does not wait for diffs, and a sheet for a later phase would be refused.
  const catchUp = () => begun && sent === resolved && sent < ordered && send(sheet(seat, sent++));
  const send = await connect(port, "/ws", (data) => {
    const refusal = field(data, SERVER.refusal);
    if (refusal) throw new Error(`refused: ${text(field(refusal, 2))}`);
    const changes = field(field(data, SERVER.diff), 2);
    const resolves = begun && field(changes, STATE.phase) !== undefined;
    if (!joined) onPayload(data.length, resolves);
    const seated = field(data, SERVER.seated);
    if (seated && seat === 0) {
      tables[battle] = { id: text(field(seated, 1)), invite: text(field(field(seated, 5), 1)) };
    }
    const state = changes ?? field(field(data, SERVER.snapshot), 2);
    begun ||= field(state, STATE.mustering) === 0;
    resolved += resolves ? 1 : 0;
    if (state && !changes) joined?.(), (joined = undefined);
    catchUp();
  });
  if (seat < 2) send(encode([[CLIENT.account, [[2, []]]]]));
  const table = tables[battle];
  if (seat === 0) send(encode([[CLIENT.create, [[1, "sparring"]]]]));
  else send(encode([[CLIENT.join, seat === 1 ? [[1, table.id], [3, table.invite]] : [[1, table.id]]]]));
  await snapshot;
  if (seat < 2) send(encode([[CLIENT.ready, [[1, Buffer.from(crypto.getRandomValues(new Uint8Array(16)))]]]]));
  return () => {
    ordered++;
    catchUp();
  };
}
