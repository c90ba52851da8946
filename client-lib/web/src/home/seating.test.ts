import { expect, test } from "vitest";
import { resized, seated, seatRequest } from "./seating";

test("taking another seat swaps you with its taker, and seats are numbered side by side", () => {
  const seating = seated(
    [
      ["you", "open"],
      ["open", "bot"],
    ],
    1,
    1,
    "you",
  );
  expect(seatRequest(seating)).toEqual({ seat: 3, botSeats: [0] });
});

test("a side that shrinks keeps your seat", () => {
  expect(resized(["bot", "open", "you"], 2)).toEqual(["bot", "you"]);
  expect(resized(["bot"], 2)).toEqual(["bot", "open"]);
});
