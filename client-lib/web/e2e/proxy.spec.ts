import { expect, type Page } from "@playwright/test";
import { test, type Visit } from "./fixtures";
import { behindNginx, CUT_OFF_SECONDS, type Site } from "./nginx";
import { button, commitAll, host, resign, settled, takeSeat } from "./play";
import { saveAndReplay } from "./stored";

/** How many cut-offs the players think through. Ten make five minutes. */
const CUT_OFFS = Number(process.env.CUT_OFFS ?? 1);

/** Someone whose every address, and every link opened or closed, is noted. */
async function watched(visit: Visit, address: string) {
  const page = await visit("about:blank", { ignoreHTTPSErrors: true });
  const visitor = { page, addresses: [] as string[], links: [] as string[] };
  page.on("request", (request) => visitor.addresses.push(request.url()));
  page.on("framenavigated", (frame) => visitor.addresses.push(frame.url()));
  page.on("websocket", (socket) => {
    visitor.addresses.push(socket.url().replace(/^ws/, "http"));
    visitor.links.push("opened");
    socket.on("close", () => visitor.links.push("closed"));
  });
  await page.goto(address);
  return visitor;
}

/** A hidden page sends nothing by itself, so only the server can keep its link open. */
async function hide(page: Page): Promise<void> {
  await page.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
}

async function play(visit: Visit, { address, cutOff }: Site): Promise<void> {
  const first = await watched(visit, address.slice(0, -1));
  await expect(first.page).toHaveURL(address);
  const { invite, watch } = await host(first.page, "Close quarters");
  const second = await watched(visit, invite);
  await takeSeat(second.page);
  await settled(second.page);
  await second.page.reload();
  const players = [first, second];
  for (const { page } of players) await settled(page);
  await expect(button(second.page, "Commit")).toBeVisible();

  await hide(first.page);
  for (const { links } of players) expect(links.splice(0)).toContain("opened");
  for (let cut = 0; cut < CUT_OFFS; cut++) await cutOff();
  await commitAll(first.page, second.page);
  for (const { links } of players) expect(links).toEqual([]);

  await resign(first.page);
  const replay = await second.page.getByLabel("Link to the replay").inputValue();
  const downloading = second.page.waitForEvent("download");
  await second.page.getByRole("link", { name: "Download replay" }).click();
  const download = await downloading;
  expect(await download.failure()).toBeNull();
  await second.page.goto(replay);
  await second.page.reload();
  await expect(button(second.page, "Step forward")).toBeVisible();

  await first.page.goto(address);
  const shared = await saveAndReplay(first.page, second.page);

  const used = [
    invite,
    watch,
    replay,
    download.url(),
    ...shared,
    ...first.addresses,
    ...second.addresses,
  ];
  expect(new Set(used.filter((url) => !url.startsWith(address)))).toEqual(
    new Set([address.slice(0, -1)]),
  );
  // They would log errors once their proxy has gone.
  for (const { page } of players) await page.close();
}

test("behind TLS under a sub-path, stripped or not, addresses hold and nobody is dropped", async ({
  visit,
}) => {
  test.setTimeout(test.info().timeout + CUT_OFFS * CUT_OFF_SECONDS * 1000);
  const sites = [true, false].map((strips) =>
    test.step(strips ? "the prefix is taken off" : "the prefix is left on", () =>
      behindNginx(strips, (site) => play(visit, site)),
    ),
  );
  // One that fails must not leave the other's processes running.
  await Promise.allSettled(sites);
  await Promise.all(sites);
});
