import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, randomBytes } from "@noble/hashes/utils.js";
import type { DiceCommitment } from "../gen/hexfleet/state_pb";

/** "late" means that nothing is wrong, but that no hash was kept while the secret was one. */
export type Finding = "secret-and-value" | "secret" | "late" | "wrong-secret" | "wrong-value";

const VALUE_BYTES = 16;

/** Keeps what the server promised of one battle's dice, and holds it to that at the end. */
export class Witness {
  constructor(
    private readonly battle: string,
    private readonly store: Pick<Storage, "getItem" | "setItem">,
  ) {}

  /** Only the first hash counts, and only one that comes before its secret. */
  keep({ hash, secret }: DiceCommitment): void {
    if (hash.length && !secret.length) this.keepFirst("hash", hash);
  }

  /** The seat's share of the key: made once, and the same ever after. */
  valueFor(seat: number): Uint8Array {
    return hexToBytes(this.keepFirst(seat, randomBytes(VALUE_BYTES)));
  }

  check({ hash, values, secret }: DiceCommitment, seat: number | undefined): Finding {
    const kept = this.kept("hash");
    if (bytesToHex(sha256(secret)) !== (kept ?? bytesToHex(hash))) return "wrong-secret";
    if (!kept) return "late";
    if (seat === undefined || !this.kept(seat)) return "secret";
    const listed = values[seat];
    return listed && bytesToHex(listed) === this.kept(seat) ? "secret-and-value" : "wrong-value";
  }

  private keepFirst(name: "hash" | number, bytes: Uint8Array): string {
    const hex = this.kept(name) ?? bytesToHex(bytes);
    this.store.setItem(this.keyOf(name), hex);
    return hex;
  }

  private kept(name: "hash" | number): string | null {
    return this.store.getItem(this.keyOf(name));
  }

  /** A key for each item, so that two tabs cannot overwrite each other's. */
  private keyOf(name: "hash" | number): string {
    return `hexfleet.dice.${this.battle}.${name}`;
  }
}
