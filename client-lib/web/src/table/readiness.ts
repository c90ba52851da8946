import { computed, signal } from "@preact/signals";
import { isAwaited } from "../battle/scene";
import type { Session } from "../battle/session";
import type { Incoming } from "../net/link";

/** Sends Ready: when the player says so, or at once where there is nothing to wait for. */
export class Readiness {
  /** The seat for which the player has said so. It does not carry over to another. */
  private readonly declared = signal<number>();
  private sent = false;

  /** Nothing is to be chosen, and no team is to be agreed with anyone. */
  readonly automatic = computed(() => {
    const { seats, table } = this.session.scene.value;
    const others = seats.filter((seat) => seat !== this.session.seat.value);
    const choosing = table.settings?.points || table.settings?.freeDeployment;
    return !choosing && (others.length === 1 || others.every(({ bot }) => bot));
  });
  readonly confirmed = computed(() => {
    const seat = this.session.seated.value?.seat;
    return seat !== undefined && !isAwaited(this.session.scene.value, seat);
  });

  constructor(private readonly session: Session) {}

  declare(): void {
    this.declared.value = this.session.seated.value?.seat;
    this.sent = false;
    this.send();
  }

  hear({ case: kind, value }: Incoming): void {
    const moved = kind === "seated" && value.seat !== this.declared.value;
    if (moved || kind === "refusal") this.declared.value = undefined;
    // One that was in flight may have been lost with the link.
    if (kind === "snapshot") this.sent = false;
    if (kind === "snapshot" || kind === "diff") this.send();
  }

  /** The snapshot's hash has been kept by now, or the server could pick a secret to suit our value. */
  private send(): void {
    const { seated, scene, link, witness } = this.session;
    const seat = seated.value?.seat;
    if (seat === undefined || this.sent || !scene.value.mustering || this.confirmed.value) return;
    if (!this.automatic.value && this.declared.value !== seat) return;
    this.sent = true;
    link.send({ case: "ready", value: { diceValue: witness.valueFor(seat) } });
  }
}
