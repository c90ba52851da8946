import { create, type MessageInitShape } from "@bufbuild/protobuf";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ServerMessageSchema } from "../gen/hexfleet/session_pb";
import { PATIENCE_MS, Watchdog } from "./watchdog";

type Message = NonNullable<MessageInitShape<typeof ServerMessageSchema>["kind"]>;

/** Sends a sheet. The function returned hears a message, waits, and says if the link is given up. */
function afterSheet() {
  const giveUp = vi.fn();
  const watchdog = new Watchdog(giveUp);
  watchdog.sent({ case: "sheet", value: { revision: 1 } });
  return (kind: Message, ms = PATIENCE_MS) => {
    watchdog.hear(create(ServerMessageSchema, { kind }).kind);
    vi.advanceTimersByTime(ms);
    return giveUp.mock.calls.length > 0;
  };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("only an answer to the sheet keeps the link", () => {
  expect(afterSheet()({ case: "accepted", value: { revision: 1 } })).toBe(false);
  expect(afterSheet()({ case: "refusal", value: { revision: 1 } })).toBe(false);
  expect(afterSheet()({ case: "diff", value: {} })).toBe(true);
});

test("a numbered request is answered only by its own number", () => {
  for (const [heard, givenUp] of [
    [7, false],
    [8, true],
  ] as const) {
    const giveUp = vi.fn();
    const watchdog = new Watchdog(giveUp);
    watchdog.sent({ case: "ping", value: {} }, 7);
    watchdog.hear(
      create(ServerMessageSchema, { kind: { case: "refusal", value: {} } }).kind,
      heard,
    );
    vi.advanceTimersByTime(PATIENCE_MS);
    expect(giveUp.mock.calls.length > 0).toBe(givenUp);
  }
});

test("the wait is suspended by an outage, and starts afresh when it ends", () => {
  const givesUp = afterSheet();
  expect(givesUp({ case: "outage", value: { message: "Full." } }, 9 * PATIENCE_MS)).toBe(false);
  expect(givesUp({ case: "outage", value: {} }, PATIENCE_MS - 1)).toBe(false);
  expect(givesUp({ case: "diff", value: {} }, 1)).toBe(true);
});
