import { expect } from "@playwright/test";
import { test } from "./fixtures";
import { playBot, playOut } from "./play";

test("a result at the round limit says what holding the centre was worth", async ({ visit }) => {
  const page = await visit();
  await playBot(page, "Middle ground");
  await playOut(page);
  await expect(page.getByRole("dialog", { name: "Victory" })).toContainText(
    "0% of its points lost, less 10 for holding the centre: score −10",
  );
});
