import { expect, test } from "vitest";
import { withoutRepeats, withRepeats } from "./choices";

test("a design is sent once, even when the ship that brought it has been sold", () => {
  const [design, none] = [Uint8Array.of(1), new Uint8Array()];
  const checked = [
    { ship: "own-1", design },
    { ship: "stock", design: none },
    { ship: "own-1", design: none },
    { ship: "own-1", design: none },
  ];
  const sent = withoutRepeats(withRepeats(checked).slice(1));
  expect(sent.map((ship) => ship.design)).toEqual([none, design, none]);
});
