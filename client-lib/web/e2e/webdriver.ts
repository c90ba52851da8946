import { expect } from "@playwright/test";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

/** The WebDriver commands that the tests need. An element is given by its id. */
export interface Driver {
  navigate(url: string): Promise<unknown>;
  execute(script: string, args: unknown[]): Promise<unknown>;
  click(element: string): Promise<unknown>;
  type(element: string, text: string): Promise<unknown>;
}

/** A page in a browser that Playwright cannot drive. Clicks and keys are the browser's own. */
export class DrivenPage {
  constructor(private readonly driver: Driver) {}

  goto(url: string): Promise<unknown> {
    return this.driver.navigate(url);
  }

  evaluate<Args extends unknown[], Result>(script: (...args: Args) => Result, ...args: Args) {
    const run = this.driver.execute(`return (${script})(...arguments)`, args);
    return run as Promise<Awaited<Result>>;
  }

  /** The first usable element of those that the selector gives, whose text or label matches. */
  async find(selector: string, name = /(?:)/): Promise<string | undefined> {
    const found = await this.evaluate(
      (css, pattern) =>
        [...document.querySelectorAll<HTMLInputElement>(css)].find(
          (element) =>
            (element.type === "file" || element.getClientRects().length > 0) &&
            !element.closest(":disabled, [aria-disabled=true]") &&
            new RegExp(pattern).test(
              (element.ariaLabel ?? (element.labels?.[0] ?? element).textContent ?? "").trim(),
            ),
        ) ?? null,
      selector,
      name.source,
    );
    return (found as Record<string, string> | null)?.[ELEMENT];
  }

  /** Tries again while the element is missing, covered or being replaced. */
  async waitFor(selector: string, name = /(?:)/, act = async (_: string): Promise<unknown> => 0) {
    await expect(async () => {
      const element = await this.find(selector, name);
      if (!element) {
        const shown = await this.evaluate(() => document.body.textContent);
        throw new Error(`There is no ${selector} ${name} in:\n${shown}`);
      }
      await act(element);
    }).toPass({ timeout: 30_000, intervals: [50] });
  }

  press(name: RegExp, selector = "button, a"): Promise<void> {
    return this.waitFor(selector, name, (element) => this.driver.click(element));
  }

  /** The element may go at any moment, which is no failure. */
  async pressIfThere(name: RegExp, selector: string): Promise<void> {
    const element = await this.find(selector, name);
    if (element) await this.driver.click(element).catch(() => {});
  }

  /** For a file input, the text is a file's path. */
  type(selector: string, text: string, name?: RegExp): Promise<void> {
    return this.waitFor(selector, name, (element) => this.driver.type(element, text));
  }
}
