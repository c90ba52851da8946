import { computed, signal } from "@preact/signals";
import { isAwaited } from "../battle/scene";
import type { Session } from "../battle/session";
import type { Incoming } from "../net/link";

/** Sends Ready: when the player says so, or at once where there is nothing to wait for. */
export class Readiness {
  /** The seat for which the player has said so, until the server has it. */
  private declared?: number;
  private sent = false;

  /** The server's last refusal of something that has no other answer, such as Ready. */
  readonly problem = signal("");
  /** Nothing is to be chosen, and no team is to be agreed with anyone. */
  readonly automatic = computed(() => {
    const { seats, table } = this.session.scene.value;
    const others = seats.filter((seat) => seat !== this.session.seat.value);
    const choosing = table.settings?.points || table.settings?.freeDeployment;
    return !choosing && (others.length === 1 || others.every(({ bot }) => bot));
  });
  readonly confirmed = computed(() => isReady(this.session));

  constructor(private readonly session: Session) {}

  declare(): void {
    this.declared = this.session.seated.value?.seat;
    this.sent = false;
    this.problem.value = "";
    this.send();
  }

  async withdraw(): Promise<void> {
    this.declared = undefined;
    await this.session.act({ case: "unready", value: {} });
  }

  /** Gives the open seats to a bot. If that is refused, the owner is as ready as before. */
  async startWith(bot: string): Promise<void> {
    const wasReady = this.confirmed.value;
    this.declare();
    try {
      await this.session.act({ case: "start", value: bot });
    } catch (refused) {
      if (!wasReady) await Promise.allSettled([this.withdraw()]);
      throw refused;
    }
  }

  hear({ case: kind, value }: Incoming): void {
    const moved = kind === "seated" && value.seat !== this.declared;
    if (moved || kind === "refusal" || this.confirmed.value) this.declared = undefined;
    if (kind === "refusal" && !value.revision) this.problem.value = value.message;
    if (kind === "diff") this.problem.value = "";
    // One that was in flight may have been lost with the link.
    if (kind === "snapshot") this.sent = false;
    if (kind === "snapshot" || kind === "diff") this.send();
  }

  /** The snapshot's hash has been kept by now, or the server could pick a secret to suit our value. */
  private send(): void {
    const { seated, scene, link, witness } = this.session;
    if (!seated.value || this.sent || !scene.value.mustering || this.confirmed.value) return;
    const { seat, diceValueGiven } = seated.value;
    if (!this.automatic.value && this.declared !== seat) return;
    this.sent = true;
    // The first value may be another device's. A second would be ignored, and look like cheating.
    link.send({
      case: "ready",
      value: diceValueGiven ? {} : { diceValue: witness.valueFor(seat) },
    });
  }
}

export function isReady({ seated, scene }: Session): boolean {
  return seated.value !== undefined && !isAwaited(scene.value, seated.value.seat);
}
