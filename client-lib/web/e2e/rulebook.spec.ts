import { expect } from "@playwright/test";
import { expectAccessible } from "./access";
import { test } from "./fixtures";
import { PHONE } from "./play";

test("the rulebook opens at an item, and all its references and pictures lead somewhere", async ({
  visit,
  server,
}) => {
  const page = await visit(`${server}#/rules/10.5`, PHONE);
  const cited = page.locator(".cited");
  await expect(cited).toContainText("A cannon fires once a round");
  await expect(cited).toBeInViewport();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await expectAccessible(page);

  await page.getByRole("link", { name: "§6.2", exact: true }).first().tap();
  await expect(cited).toContainText("penetrate");
  await expect(cited).toBeInViewport();

  const book = await page.getByRole("article").evaluate(async (article) => {
    const pictures = [...article.querySelectorAll("img")];
    await Promise.all(pictures.map((picture) => picture.decode()));
    const rules = [...article.querySelectorAll("a")].map(({ hash }) => hash.split("/")[2]);
    const dangling = rules.filter(
      (rule) => /^\d/.test(rule) && !document.getElementById(`rule-${rule}`),
    );
    return { pictures: pictures.length, links: rules.length, dangling };
  });
  expect(book.dangling).toEqual([]);
  expect(book.links).toBeGreaterThan(50);
  expect(book.pictures).toBeGreaterThan(0);
});

test("the other pages that the rulebook names open from it, and lead on", async ({
  visit,
  server,
}) => {
  const page = await visit(`${server}#/rules`, PHONE);
  const named = page.getByRole("article").getByRole("link");
  await named.first().waitFor();
  const pages = await named.evaluateAll((links) =>
    links.map((link) => link.getAttribute("href")).filter((href) => /\/[a-z]+$/.test(href ?? "")),
  );
  expect(pages).toEqual(expect.arrayContaining(["#/rules/files", "#/rules/protocol"]));
  for (const href of pages) {
    await page.goto(server + href);
    await expect(page.locator(`h1[id^="rule-${href?.split("/")[2]}."]`)).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  }

  await page.goto(`${server}#/rules/files`);
  await page.getByRole("link", { name: "hexfleet simulate --fleets" }).tap();
  await expect(page.locator(".cited")).toHaveText("simulate");
  await expect(page.locator(".cited")).toBeInViewport();
  await expectAccessible(page);
});

test("the browser accepts the manifest and its icons", async ({ visit, server }) => {
  const page = await visit();
  const browser = await page.context().newCDPSession(page);
  const { errors, manifest } = await browser.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest.startUrl).toBe(new URL(server).href);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  // A test's pages are private ones, from which nothing can be installed.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  expect(manifest.icons).toHaveLength(2);
  for (const { url } of manifest.icons) {
    expect((await page.request.get(url)).headers()["content-type"]).toBe("image/png");
  }
});
