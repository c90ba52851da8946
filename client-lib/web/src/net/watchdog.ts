import type { Incoming, Outgoing } from "./link";

/** The kind of message awaited, or the number of the request. */
type Answer = Incoming["case"] | "opening" | number;

export const PATIENCE_MS = 10_000;

/** The answers that do not repeat the number of their request. */
export const ANSWERS: Partial<Record<NonNullable<Outgoing["case"]>, Answer>> = {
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

  sent(message: Outgoing, request = 0): void {
    const answer = (message.case && ANSWERS[message.case]) || request;
    if (answer) this.expect(answer);
  }

  hear({ case: kind, value }: Incoming, request = 0): void {
    this.got(request);
    if (kind === "outage") {
      this.excused = value.message !== "";
      for (const answer of [...this.owed.keys()]) {
        this.got(answer);
        this.expect(answer);
      }
    } else if (kind !== "refusal") this.got(kind);
    else if (value.revision) this.got("accepted");
    // Any other refusal may stand for any answer that has no number.
    else for (const answer of Object.values(ANSWERS)) this.got(answer);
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
    for (const answer of this.owed.keys()) this.got(answer);
  }
}
