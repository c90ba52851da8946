import { mkdir, writeFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { FIREFOX, firefox, HAS_WEBKIT, webkit } from "./engines";
import { test } from "./fixtures";
import { WASP } from "./shipyard";
import type { DrivenPage } from "./webdriver";

const PASTE = "\uE009v";

test.skip(!FIREFOX || !HAS_WEBKIT, "It needs Firefox, WebKitWebDriver and xvfb-run.");

/** The friend follows the link that the host's clipboard holds. */
async function invite(server: string, host: DrivenPage, friend: DrivenPage) {
  await host.goto(server);
  await host.press(/^Create game and copy link$/);
  await host.waitFor(".toast", /link is copied/);
  await host.evaluate(() => {
    const field = document.body.appendChild(document.createElement("input"));
    field.id = "pasted";
    field.style.cssText = "position: fixed; top: 0; z-index: 99";
  });
  await host.type("#pasted", PASTE);
  const pasted = () => host.evaluate(() => document.querySelector("#pasted")?.value as string);
  await expect.poll(pasted).toMatch(/#\/b\/.+\/join\//);
  const link = await pasted();
  await host.evaluate(() => document.querySelector("#pasted")?.remove());

  await friend.goto(link);
}

async function verdictOf(page: DrivenPage): Promise<string | undefined> {
  return (await page.evaluate(() => document.querySelector(".verdict")?.textContent)) ?? undefined;
}

async function commitToTheEnd(page: DrivenPage): Promise<string> {
  await page.press(/^Round end/, "[role=radio], label");
  for (;;) {
    const verdict = await verdictOf(page);
    if (verdict) return verdict;
    await page.pressIfThere(/^Commit/, ".battle[aria-busy=false] button");
  }
}

async function importAndExport(page: DrivenPage, server: string, file: string) {
  await page.goto(`${server}#/shipyard`);
  await page.type("input[type=file]", file);
  await page.waitFor(".yard[aria-busy=false]");
  // WebDriver cannot answer a dialog that asks where to save, so the file is taken from its link.
  await page.evaluate(() => {
    const create = URL.createObjectURL;
    URL.createObjectURL = (blob: Blob) => {
      blob.text().then((text) => document.body.setAttribute("data-exported", text));
      return create(blob);
    };
  });
  await page.press(/^Export$/);
  await expect.poll(() => page.evaluate(() => document.body.dataset.exported)).toBe(WASP);
}

test("friends in WebKit and Firefox join by link, play to a result, and move a design", async ({
  server,
}, info) => {
  const homes = [info.outputPath("webkit"), info.outputPath("firefox")];
  for (const home of homes) await mkdir(home, { recursive: true });
  const file = info.outputPath("wasp.yaml");
  await writeFile(file, WASP);

  await webkit(homes[0], (inWebKit) =>
    firefox(homes[1], async (inFirefox) => {
      const pages = [inWebKit, inFirefox];
      await invite(server, inWebKit, inFirefox);
      await inFirefox.press(/^Take your seat$/);
      const [first, second] = await Promise.all(pages.map(commitToTheEnd));
      expect(first).toMatch(/^Won by|is drawn/);
      expect(second).toBe(first);

      await invite(server, inFirefox, inWebKit);
      for (const page of pages) await page.waitFor(".battle[aria-busy=false]");
      for (const page of pages) await importAndExport(page, server, file);
    }),
  );
});
