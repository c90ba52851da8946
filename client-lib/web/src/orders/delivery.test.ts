import { create } from "@bufbuild/protobuf";
import { afterEach, expect, test, vi } from "vitest";
import { seeded } from "../battle/testRandom";
import { FireOrderSchema, type OrderSheet, Until } from "../gen/hexfleet/orders_pb";
import { NOTICES } from "./notices";
import { TestPage } from "./testPage";
import { ILLEGAL_SPEED, TestServer } from "./testServer";

const RUNS = 1500;
const STEPS = 80;
const UNTILS = [Until.NEXT_PHASE, Until.CONTACT, Until.ROUND_END];

afterEach(() => {
  vi.useRealTimers();
});

/** Plays one random history, and checks each phase as the page learns of its end. */
class Run {
  private readonly server = new TestServer();
  private readonly page = new TestPage(this.server);
  /** What was on the screen at each press that commits. */
  private readonly pressed = new Set<string>();
  /** Each order names a target of its own, by which it is traced. */
  private serial = 0;

  constructor(
    private readonly random: ReturnType<typeof seeded>,
    private readonly outcomes: Set<string>,
  ) {}

  play(): void {
    const { server, page, random } = this;
    const hear = () => this.observing(() => page.hearOne());
    const send = () => page.sendOne();
    const steps = [
      ...[hear, hear, hear, hear, hear, hear, send, send, send, send],
      ...[() => this.edit(), () => this.edit(), () => this.pressMain(), () => this.pressMain()],
      () => this.runUntil(random.pick(UNTILS)),
      () => page.sheet.undo(),
      () => vi.advanceTimersByTime(random.pick([100, 2000])),
      () => server.commitOpponent(),
      () => page.connected || page.connect(),
      () => random.pick(faults)(),
    ];
    const faults = [
      () => page.disconnect(),
      () => page.connect(),
      () => this.observing(() => page.reload()),
      () => server.timeOut(),
      () => server.replaceWithBot(),
      () => this.sleep(),
      () => this.refuseAsBusy(),
      () => this.playFromOtherWindow(),
      () => this.checkAtRest(),
    ];
    for (let step = 0; step < STEPS; step++) random.pick(steps)();
    this.checkAtRest();
    for (const sheet of server.commits) expect(this.pressed).toContain(this.pressOf(sheet));
  }

  private edit(): void {
    const { sheet, ship } = this.page;
    const target = ++this.serial;
    if (this.random.below(3) === 0)
      sheet.order(ship, { fire: [create(FireOrderSchema, { target })] });
    else sheet.stand(ship, { target, speed: this.random.below(10) ? 4 : ILLEGAL_SPEED });
  }

  private pressMain({ sheet, scene } = this.page): void {
    if (sheet.committed.value) {
      sheet.withdraw();
      return;
    }
    this.pressed.add(this.pressOf({ phase: scene.value.phase, ships: sheet.ships.value }));
    sheet.commit();
  }

  private runUntil(until: Until): void {
    const { sheet, scene } = this.page;
    const committed = sheet.committed.value;
    if (committed) this.pressed.add(this.pressOf({ ...scene.value, ships: sheet.ships.value }));
    sheet.runUntil(until);
    expect(sheet.committed.value).toBe(committed);
  }

  /** The device hears and sends nothing while the battle goes on. */
  private sleep(): void {
    for (let phases = this.random.below(3); phases >= 0; phases--) this.server.timeOut();
  }

  /** The request is turned away, and the session asks for a snapshot. */
  private refuseAsBusy(): void {
    const request = this.page.outbox.shift();
    if (request) this.server.receive(request, "busy");
  }

  private playFromOtherWindow(): void {
    // Two windows can pick one revision only if the first has a request that is still unanswered.
    this.checkAtRest();
    this.page.disconnect();
    const edited = this.random.below(2) === 1;
    if (edited) this.edit();
    const other = new TestPage(this.server);
    other.sheet.stand(other.ship, { target: ++this.serial });
    other.settle();
    this.pressMain(other);
    other.settle();
    other.disconnect();
    if (this.random.below(2)) this.server.timeOut();
    this.page.settle();
    if (!edited) return;
    expect(this.page.sheet.notice.value).toBe(NOTICES.otherWindow);
    this.outcomes.add("overruled");
  }

  private observing(step: () => void): void {
    const { page, server } = this;
    const { phase } = page.scene.value;
    const { ship } = page;
    const shown = page.sheet.of(ship);
    const edited = page.sheet.ships.value.length > 0;
    const wasSending = page.sheet.sending.value;
    const earlier = page.sheet.notice.value;
    step();
    const notice = page.sheet.notice.value;
    if (notice !== earlier) expect(notice).not.toBe(NOTICES.otherWindow);
    if (page.scene.value.phase === phase) return;
    const orders = server.played.get(phase)?.ships[0];
    const played = {
      standing: orders?.standing ?? ship.bridge?.standing,
      fire: orders?.fire ?? [],
    };
    const delivered = JSON.stringify(traceOf(played)) === JSON.stringify(traceOf(shown));
    const told = notice.includes(`phase ${phase} was played without`);
    if (delivered) {
      if (!wasSending) expect(told, "a false alarm").toBe(false);
      if (edited)
        this.outcomes.add(notice.includes(`phase ${phase} ended`) ? "draft" : "committed");
      return;
    }
    expect(told, `phase ${phase} lost an order in silence`).toBe(true);
    expect(page.sheet.committed.value, "the player is asked again").toBe(false);
    if (played.standing?.target === shown.standing.target) return;
    expect(page.sheet.of(page.ship).standing.target).toBe(shown.standing.target);
    this.outcomes.add("plotted again");
  }

  /** Once everything has crossed, the screen shows what the server would play, or why not. */
  private checkAtRest(): void {
    const { page, server } = this;
    if (!page.connected) page.connect();
    do {
      while (page.outbox.length || server.outbox.length) {
        this.observing(() => page.hearOne());
        page.sendOne();
      }
      vi.runAllTimers();
    } while (page.outbox.length);
    const { sheet, ship } = page;
    expect(sheet.sending.value).toBe(false);
    expect(sheet.committed.value).toBe(server.sheet !== undefined && !server.standIn);
    if (server.standIn) return;
    if (server.sheet) expect(sheet.until.value).toBe(server.sheet.until);
    const shown = sheet.of(ship);
    if (shown.standing.speed === ILLEGAL_SPEED) {
      expect([sheet.committed.value, sheet.refusal.value?.code]).toEqual([false, "illegal"]);
      this.outcomes.add("refused");
      return;
    }
    const held = (server.sheet ?? server.draft)?.ships[0];
    expect(traceOf(shown)).toEqual(traceOf(held ?? { standing: server.standing, fire: [] }));
  }

  private pressOf({ phase, ships }: Pick<OrderSheet, "phase" | "ships">): string {
    return JSON.stringify([phase, ships.map(traceOf)]);
  }
}

function traceOf({ standing, fire }: Pick<OrderSheet["ships"][0], "standing" | "fire">) {
  return [standing?.target, standing?.speed, ...fire.map(({ target }) => target)];
}

test("through any faults, an order is played or its player told, and none is made up", () => {
  vi.useFakeTimers();
  const outcomes = new Set<string>();
  for (let seed = 0; seed < RUNS; seed++) {
    try {
      new Run(seeded(seed), outcomes).play();
    } catch (cause) {
      throw new Error(`Seed ${seed} failed.`, { cause });
    }
  }
  expect(outcomes).toEqual(
    new Set(["committed", "draft", "plotted again", "refused", "overruled"]),
  );
}, 60_000);
