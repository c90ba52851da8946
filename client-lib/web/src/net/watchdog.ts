import type { Incoming, Outgoing } from "./link";

type Answer = Incoming["case"] | "opening";

export const PATIENCE_MS = 10_000;

const ANSWERS: Record<NonNullable<Outgoing["case"]>, Answer> = {
  sheet: "accepted",
  withdraw: "accepted",
  preview: "preview",
  resync: "snapshot",
  catalogue: "catalogue",
  create: "seated",
  join: "snapshot",
  ready: "diff",
};

/** Notices a request that goes unanswered. Other traffic is no proof: one way alone may freeze. */
export class Watchdog {
  private readonly owed = new Map<Answer, ReturnType<typeof setTimeout>>();
  /** During an outage the server holds its answers back, and has said so. */
  private excused = false;

  constructor(private readonly giveUp: () => void) {}

  sent(message: Outgoing): void {
    if (message.case) this.expect(ANSWERS[message.case]);
  }

  hear({ case: kind, value }: Incoming): void {
    if (kind === "outage") {
      this.excused = value.message !== "";
      for (const answer of [...this.owed.keys()]) {
        this.got(answer);
        this.expect(answer);
      }
    } else if (kind !== "refusal") this.got(kind);
    else if (value.revision) this.got("accepted");
    // Any other refusal does not say what it answers.
    else this.forgive();
  }

  expect(answer: Answer): void {
    if (this.owed.has(answer)) return;
    const timer = setTimeout(() => this.excused || this.giveUp(), PATIENCE_MS);
    this.owed.set(answer, timer);
  }

  got(answer: Answer): void {
    clearTimeout(this.owed.get(answer));
    this.owed.delete(answer);
  }

  reset(): void {
    this.excused = false;
    this.forgive();
  }

  private forgive(): void {
    for (const answer of this.owed.keys()) this.got(answer);
  }
}
