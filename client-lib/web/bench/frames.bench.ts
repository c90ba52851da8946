// Measures script and layout time for each frame, with 40 ships and 60 torpedoes on the map.
// Run it with: npm run bench
import { expect, type Page } from "@playwright/test";
import { test } from "../e2e/fixtures";
import { button, commitAll, momentOf, playBot, radio, settled } from "../e2e/play";

/** Chromium's names for running script, collecting its garbage, and working out style and layout. */
const WORK = new Set([
  ...["FunctionCall", "EventDispatch", "TimerFire", "FireAnimationFrame", "RunMicrotasks"],
  ...["MinorGC", "MajorGC", "UpdateLayoutTree", "Layout"],
]);
const PHASES = 3;
/** The first phase has the launches and the gunfire. */
const REPLAYS = 3;
const ZOOM_STEPS = 120;
const PAN_STEPS = 300;

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** In microseconds: its start, its length, and the processor time in it. */
  ts: number;
  dur?: number;
  tdur?: number;
}

/** In ms for each frame: all the work since the frame before. Nested events count once. */
function framesOf(events: TraceEvent[]) {
  const input = events.find(({ name }) => name === "EventDispatch");
  const main = events
    .filter(({ pid, tid }) => pid === input?.pid && tid === input.tid)
    .sort((a, b) => a.ts - b.ts || (b.dur ?? 0) - (a.dur ?? 0));
  const frames = [{ wall: 0, cpu: 0 }];
  let busyUntil = 0;
  for (const { name, ts, dur = 0, tdur = 0 } of main) {
    if (ts < busyUntil) continue;
    if (name === "Commit") frames.unshift({ wall: 0, cpu: 0 });
    if (!WORK.has(name)) continue;
    busyUntil = ts + dur;
    frames[0].wall += dur / 1000;
    frames[0].cpu += tdur / 1000;
  }
  return frames.slice(1);
}

async function measure(page: Page, name: string, work: () => Promise<void>): Promise<void> {
  const browser = page.context().browser();
  await browser.startTracing(page, {
    categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"],
  });
  await work();
  const frames = framesOf(JSON.parse(String(await browser.stopTracing())).traceEvents);
  for (const clock of ["cpu", "wall"] as const) {
    const times = frames.map((frame) => frame[clock]).sort((a, b) => a - b);
    const at = (share: number) => times[Math.ceil(share * times.length) - 1].toFixed(1);
    console.log(
      `${name}, ${clock}: ${times.length} frames, median ${at(0.5)} ms, p95 ${at(0.95)} ms, most ${at(1)} ms`,
    );
  }
}

test("frame times", async ({ visit }) => {
  test.setTimeout(600_000);
  const page = await visit();
  await playBot(page, "Crowded sky");
  await radio(page, "Next phase").click();
  await commitAll(page);
  for (let ship = 0; ship < 20; ship++) {
    await button(page, "Spread 2").click();
    await page.keyboard.press("]");
    await settled(page);
  }
  await page.keyboard.press("1");
  await commitAll(page);
  await expect(page.locator('[data-unit="Torpedo"]')).toHaveCount(60);
  await expect(page.locator("[data-unit]")).toHaveCount(100);
  await page.emulateMedia({ reducedMotion: "no-preference" });

  await page.screenshot({ path: test.info().outputPath("map.png") });

  let step = 0;
  const drag = () =>
    page.mouse.move(560 + 120 * Math.sin(++step / 20), 340 + 50 * Math.cos(step / 20));
  const dragWhilePlaying = async () => {
    do for (const _ of Array(10)) await drag();
    while (await page.locator(".battle[aria-busy=true]").count());
  };
  await page.mouse.move(900, 620);
  await page.mouse.down();
  await measure(page, "Panning", async () => {
    while (step < PAN_STEPS) await drag();
  });
  await measure(page, "Panning while phases play", async () => {
    for (let phase = 0; phase < PHASES; phase++) {
      for (let again = 0; again < REPLAYS; again++) {
        await page.keyboard.press("b");
        await dragWhilePlaying();
      }
      const moment = await momentOf(page);
      await page.keyboard.press("Space");
      while ((await momentOf(page)) === moment) await dragWhilePlaying();
      await dragWhilePlaying();
    }
  });
  await page.mouse.up();
  await measure(page, "Zooming", async () => {
    for (let notch = 0; notch < ZOOM_STEPS; notch++)
      await page.mouse.wheel(0, notch % 40 < 20 ? -15 : 15);
  });
  console.log(`At the end: ${await page.locator("[data-unit]").count()} units on the map.`);
});
