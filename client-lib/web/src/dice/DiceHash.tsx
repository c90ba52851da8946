import { bytesToHex } from "@noble/hashes/utils.js";
import type { DiceCommitment } from "../gen/hexfleet/state_pb";

/** The hash that the server gave out before any roll, to compare with one that a player kept. */
export function DiceHash({ dice }: { dice: DiceCommitment }) {
  return <small class="dim dice-hash">Dice hash {bytesToHex(dice.hash)}</small>;
}
