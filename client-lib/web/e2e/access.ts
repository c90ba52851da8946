import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

const TOUCH_PIXELS = 44;

/** Fails on any serious or critical finding of axe-core. */
export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const findings = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect(findings).toEqual([]);
}

/** Fails if a control that can be pressed now is too small for a finger. */
export async function expectTouchable(page: Page): Promise<void> {
  const small = await page.evaluate((least) => {
    const within = document.querySelector("dialog[open]") ?? document;
    const controls = within.querySelectorAll("button, select, input, a.button, .rule-link");
    return [...controls].flatMap((control) => {
      const target = control.matches("[type=checkbox]") ? control.closest("label") : control;
      const box = target.getBoundingClientRect();
      // Some reach beyond their own box.
      const reach = getComputedStyle(control, "::after");
      const width = Math.max(box.width, Number.parseFloat(reach.width) || 0);
      const height = Math.max(box.height, Number.parseFloat(reach.height) || 0);
      const inert = !box.width || getComputedStyle(control).pointerEvents === "none";
      const name = control.ariaLabel ?? control.outerHTML.slice(0, 80);
      return inert || Math.min(width, height) > least - 0.5 ? [] : [`${name}: ${width}×${height}`];
    });
  }, TOUCH_PIXELS);
  expect(small).toEqual([]);
}
