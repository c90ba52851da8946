import { bytesToHex } from "@noble/hashes/utils.js";
import { expect, test } from "vitest";
import { Refused } from "../net/refused";
import type { Bench } from "./bench";
import { TestBrowser, TestFiles, TestTab } from "./testBrowser";
import { YamlFile } from "./yamlFile";

let lines = 0;

/** Each change adds a line of its own, so a version starts with every one that it descends from. */
function type(bench: Bench): string {
  bench.replace(YamlFile.of(`${textOf(bench)}# ${++lines}\n`));
  return textOf(bench);
}

function textOf(bench: Bench): string {
  return bench.file.value.text ?? "";
}

function draftsIn({ drafts }: TestBrowser): string[] {
  return drafts.all().map(({ content }) => new TextDecoder().decode(content));
}

function ifRefused(error: unknown): undefined {
  if (!(error instanceof Refused)) throw error;
}

async function withSavedFile() {
  const server = new TestFiles();
  const browser = new TestBrowser(server);
  const tab = new TestTab(browser);
  const bench = await tab.open("");
  await bench.save();
  return { server, browser, tab, bench, id: bench.address.value };
}

test("drafts in the format of version 0.1 open whole, and pass to the account", async () => {
  const { server, browser, tab, id } = await withSavedFile();
  const stored = (revision: number, text: string) =>
    `0,${revision},${bytesToHex(new TextEncoder().encode(text))}`;
  browser.items.set(`hexfleet.unsaved.${id}`, stored(1, "name: Changed"));
  browser.items.set("hexfleet.unsaved.draft.0123456789ab", stored(0, "name: Newer"));
  browser.signIn("Ada");
  expect(textOf(await tab.open("draft.0123456789ab"))).toBe("name: Newer");
  await (await tab.open(id)).save();
  expect(server.files.get(id)?.text).toBe("name: Changed");
  expect(draftsIn(browser)).toEqual(["name: Newer"]);
  browser.signOut();
  expect(draftsIn(browser)).toEqual([]);
});

test("going back after a conflict shows the newer version, and undo brings the work back", async () => {
  const { browser, bench, id } = await withSavedFile();
  const other = await new TestTab(browser).open(id);
  const [mine, theirs] = [type(bench), type(other)];
  await other.save();
  await bench.save();
  expect(bench.inConflict.value).toBe(true);
  await bench.revert();
  expect([textOf(bench), bench.isSaved.value]).toEqual([theirs, true]);
  bench.undo();
  expect(draftsIn(browser)).toEqual([mine]);
});

test("undoing a change whose save had no answer is not called saved", async () => {
  const { server, tab, bench, id } = await withSavedFile();
  const first = textOf(bench);
  type(bench);
  tab.loses = "answer";
  await expect(bench.save()).rejects.toThrow(Refused);
  bench.undo();
  expect(bench.isSaved.value).toBe(false);
  tab.loses = undefined;
  await bench.save();
  expect(server.files.get(id)?.text).toBe(first);
});

/** Two tabs and another device, driven at random, with what must hold checked at each step. */
class Run {
  readonly server = new TestFiles();
  readonly browser = new TestBrowser(this.server);
  readonly tabs = [new TestTab(this.browser), new TestTab(this.browser)];
  /** Each account's drafts when it last left. */
  private readonly left = new Map<string, string[]>();
  /** Versions that the player chose to give up, or whose saved file they deleted. */
  private readonly givenUp = new Set<string>();
  /** The pieces of work that have made a file, and have had no reason to make another. */
  private readonly made = new Set<number>();
  conflicts = 0;

  constructor(private seed: number) {}

  async step(): Promise<void> {
    const tab = this.pick(this.tabs);
    const { bench } = tab;
    if (!bench || bench.signedOut.value) await this.openAny(tab);
    else {
      const save = () => this.save(tab, bench);
      const edit = () => type(bench);
      const rarer = [
        () => this.openAny(tab),
        () => this.revert(bench),
        () => this.changeElsewhere(),
        () => this.changeVisitor(),
      ];
      const reload = () => this.reload(tab, bench);
      await this.pick([edit, edit, save, save, reload, this.pick(rarer), this.pick(rarer)])();
    }
    this.browser.deliverEvents();
    for (const each of this.tabs) await this.check(each);
  }

  private async check({ bench, work }: TestTab): Promise<void> {
    if (!bench || bench.signedOut.value) return;
    const text = textOf(bench);
    if (text.includes("#") && !bench.isUnchanged.value && !this.givenUp.has(text)) {
      const saved = this.server.saves.map(({ after }) => after.text);
      expect([...draftsIn(this.browser), ...saved], "work is stored").toContain(text);
    }
    if (this.pick([true, false, false])) {
      await bench.refresh();
      const file = this.server.files.get(bench.saved.value?.id ?? "");
      const truth = { text: textOf(bench), owner: this.browser.visitor.id };
      if (bench.isSaved.value) expect(file, "Saved is true").toMatchObject(truth);
      if (bench.inConflict.value) expect(file?.savedBy, "a conflict is real").not.toBe(work);
    }
  }

  private async save(tab: TestTab, bench: Bench): Promise<void> {
    const asCopy = bench.inConflict.value;
    if (asCopy) this.conflicts++;
    if (asCopy || !bench.saved.value === Boolean(bench.origin.value)) this.made.delete(tab.work);
    const text = textOf(bench);
    const known = this.server.saves.length;
    tab.loses = this.pick([undefined, undefined, "save", "answer"] as const);
    tab.meanwhile = this.pick([undefined, undefined, () => this.changeElsewhere()]);
    await bench.save(asCopy).catch(ifRefused);
    for (const { before, after } of this.server.saves.slice(known)) {
      expect(after.text.startsWith(before?.text ?? ""), "nothing is overwritten").toBe(true);
      if (before) continue;
      expect(this.made.has(tab.work), "no file is made twice").toBe(false);
      this.made.add(tab.work);
    }
    expect(textOf(bench).startsWith(text), "a save keeps the work").toBe(true);
    if (!tab.loses && !tab.meanwhile) {
      expect(bench.isSaved.value || bench.inConflict.value, "an answered save ends").toBe(true);
    }
  }

  private async reload(tab: TestTab, bench: Bench): Promise<void> {
    const text = textOf(bench);
    const hasDraft = this.browser.drafts.get(bench.address.value) !== undefined;
    const again = await tab.reload().catch(ifRefused);
    if (hasDraft) expect(again && textOf(again), "a reload keeps the work").toBe(text);
    else this.made.delete(tab.work);
  }

  private async revert(bench: Bench): Promise<void> {
    this.givenUp.add(textOf(bench));
    await bench.revert();
    const file = this.server.files.get(bench.saved.value?.id ?? "");
    if (file) expect(textOf(bench), "going back shows the newest").toBe(file.text);
  }

  private async openAny(tab: TestTab): Promise<void> {
    const drafts = this.browser.drafts.all().map(({ id }) => id);
    await tab.open(this.pick(["", ...drafts, ...this.server.files.keys()]));
  }

  private changeElsewhere(): void {
    const [id, file] = this.pick([...this.server.files]) ?? [];
    if (!id || !file) return;
    if (this.pick([true, true, false])) {
      const text = `${file.text}# ${++lines}\n`;
      this.server.files.set(id, { ...file, text, revision: file.revision + 1, savedBy: 0 });
      return;
    }
    this.server.files.delete(id);
    this.made.clear();
    for (const { bench } of this.tabs) {
      if (bench?.isUnchanged.value) this.givenUp.add(textOf(bench));
    }
  }

  private changeVisitor(): void {
    const { browser } = this;
    const { id, registered } = browser.visitor;
    const drafts = draftsIn(browser);
    if (id && (registered || this.pick([true, false]))) {
      this.left.set(id, drafts);
      browser.signOut();
      expect(draftsIn(browser), "the next visitor sees nothing").toEqual([]);
      for (const { bench } of this.tabs) expect(bench?.signedOut.value ?? true).toBe(true);
      return;
    }
    const account = this.pick(["Ada", "Brin"]);
    browser.signIn(account);
    const own = [...drafts, ...(this.left.get(account) ?? [])];
    expect(draftsIn(browser).sort(), "work comes along, and comes back").toEqual(own.sort());
  }

  private pick<Item>(items: readonly Item[]): Item {
    this.seed = (Math.imul(this.seed, 1664525) + 1013904223) >>> 0;
    return items[Math.floor((this.seed / 2 ** 32) * items.length)];
  }
}

test("no order of tabs, lost answers, reloads and visitors loses, overwrites or leaks work", async () => {
  let conflicts = 0;
  for (let seed = 1; seed <= 150; seed++) {
    const run = new Run(seed);
    for (let step = 0; step < 50; step++) {
      await run.step().catch((cause) => {
        throw new Error(`Seed ${seed} failed at step ${step}.`, { cause });
      });
    }
    conflicts += run.conflicts;
  }
  expect(conflicts).toBeGreaterThan(20);
}, 60_000);
