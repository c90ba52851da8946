import { spawn } from "node:child_process";
import { once } from "node:events";
import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import {
  type BrowserContext,
  type BrowserContextOptions,
  test as base,
  expect,
  type Page,
} from "@playwright/test";

const JAR = process.env.HEXFLEET_JAR ?? "../../server/app/target/hexfleet.jar";

export type Visit = (address?: string, options?: BrowserContextOptions) => Promise<Page>;

export const test = base.extend<{ visit: Visit }, { server: string }>({
  /** The address of the real server, started from a copy of its jar in an empty folder. */
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const folder = await mkdtemp(join(tmpdir(), "hexfleet-"));
      await cp(JAR, join(folder, "hexfleet.jar"));
      await cp(join(import.meta.dirname, "content"), folder, { recursive: true });
      const server = spawn(
        "java",
        ["-jar", "hexfleet.jar", "serve", "--port", "0", "--data", folder],
        {
          cwd: folder,
          stdio: ["ignore", "pipe", "inherit"],
        },
      );
      const exited = once(server, "exit");
      const [line] = await Promise.race([once(createInterface(server.stdout), "line"), exited]);
      const address = /http:\/\/\S+/.exec(String(line))?.[0];
      if (!address) throw new Error(`The server gave no address: ${line}`);
      await use(address);
      server.kill();
      await exited;
      await rm(folder, { recursive: true });
    },
    { scope: "worker" },
  ],

  /** Opens a page as a new person, with storage of their own. Any console error fails the test. */
  visit: async ({ browser, server }, use) => {
    const errors: string[] = [];
    const people: BrowserContext[] = [];
    await use(async (address = server, options = {}) => {
      const person = await browser.newContext({ reducedMotion: "reduce", ...options });
      people.push(person);
      person.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      person.on("weberror", (error) => errors.push(String(error.error().stack)));
      const page = await person.newPage();
      await page.goto(address);
      return page;
    });
    for (const person of people) await person.close();
    expect(errors).toEqual([]);
  },
});
