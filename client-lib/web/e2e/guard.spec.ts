import { expect, type Locator, type Page } from "@playwright/test";
import { test } from "./fixtures";
import {
  button,
  commitAll,
  deployTwo,
  expectMoment,
  host,
  orders,
  playBot,
  radio,
  settled,
  takeSeat,
} from "./play";
import { tap } from "./wire";

test.use({ guarded: true });

/** Collects the sheets and withdrawals that a page sends from now on. */
async function ordersSentBy(page: Page): Promise<string[]> {
  const sent: string[] = [];
  const wire = await tap(page);
  wire.up = ({ case: kind, value }) => {
    if (kind === "withdraw") sent.push(kind);
    if (kind === "sheet" && !value.draft) sent.push(`R${value.round} P${value.phase}`);
    return true;
  };
  await settled(page);
  return sent;
}

/** Presses Space from inside the page, so that a slow test machine cannot make the press late. */
function spaceAfterLabel(commit: Locator, label: string, ms: number): Promise<void> {
  return commit.evaluate(
    (control, [wanted, delay]) =>
      new Promise<void>((resolve) => {
        const space = { key: " ", bubbles: true, cancelable: true };
        const press = () => document.body.dispatchEvent(new KeyboardEvent("keydown", space));
        const observer = new MutationObserver(() => {
          if (control.ariaLabel !== wanted) return;
          observer.disconnect();
          press();
          setTimeout(() => {
            press();
            resolve();
          }, delay);
        });
        observer.observe(control, { attributes: true });
      }),
    [label, ms] as const,
  );
}

test("Space just after Skip commits nothing", async ({ visit }) => {
  const page = await visit(undefined, { reducedMotion: "no-preference" });
  await playBot(page, "Close quarters");
  const sent = await ordersSentBy(page);
  await radio(page, "Next phase").click();
  const pressedTwice = spaceAfterLabel(page.locator(".commit"), "Skip", 350);
  await button(page, "Commit").click();
  await pressedTwice;
  await expect(button(page, "Commit")).toBeEnabled();
  expect(sent).toEqual(["R1 P0"]);
  await page.keyboard.press("Space");
  await expectMoment(page, "R1 P2");
});

test("a held key or a slow double click presses Commit once", async ({ visit }) => {
  const { first, second } = await deployTwo(visit, "Close quarters");
  const sent = await ordersSentBy(first);
  await expect(button(first, "Commit")).toBeEnabled();
  await button(first, "Commit").focus();
  await first.keyboard.down("Enter");
  await expect(button(first, "Change orders")).toBeEnabled();
  await first.keyboard.down("Enter");
  await first.keyboard.up("Enter");
  await commitAll(second);

  await button(first, "Commit").click();
  await expect(button(first, "Change orders")).toBeEnabled();
  await first.mouse.down({ clickCount: 2 });
  await first.mouse.up({ clickCount: 2 });
  await commitAll(second);
  await expectMoment(first, "R1 P3");
  expect(sent).toEqual(["R1 P1", "R1 P2"]);
});

test("a press that began on Change orders does not commit the next phase", async ({ visit }) => {
  const { first, second } = await deployTwo(visit, "Close quarters");
  const sent = await ordersSentBy(first);
  await button(first, "Commit").click();
  await button(first, "Change orders").hover();
  await first.mouse.down();
  await commitAll(second);
  await expect(button(first, "Commit")).toBeEnabled();
  await first.mouse.up();
  await expect(button(first, "Commit")).toBeEnabled();
  expect(sent).toEqual(["R1 P1"]);
});

test("the rest of a double click does not answer the question that it raised", async ({
  visit,
}) => {
  const page = await visit();
  await playBot(page, "Close quarters");
  await button(page, "Menu").click();
  await button(page.getByRole("dialog"), "Resign").click();
  const confirm = button(page.getByRole("dialog", { name: "Resign?" }), "Resign");
  await expect(confirm).toBeEnabled();
  await confirm.hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await button(page, "Cancel").click();
  await expect(button(page, "Offer a draw")).toBeEnabled();
});

test("a sentence that the start of the battle cuts off gives no orders", async ({ visit }) => {
  const page = await visit();
  const guest = await visit((await host(page, "Duel")).invite);
  await page.getByLabel("Say something").focus();
  const seated = takeSeat(guest);
  while (!(await page.locator(".battle[aria-busy=false]").isVisible())) {
    await page.keyboard.type("and ", { delay: 20 });
  }
  await page.keyboard.type("a draw?");
  await seated;
  await expect(orders(page)).toContainText("Holding course");
  await expect(button(page, "Commit")).toBeVisible();
});
