import { create, type MessageInitShape } from "@bufbuild/protobuf";
import { expect, test } from "vitest";
import { ChatLine_Channel as Channel, ChatLinesSchema } from "../gen/hexfleet/chat_pb";
import { ChatLog, MOST_LINES } from "./chatLog";

function idsAfter(...batches: MessageInitShape<typeof ChatLinesSchema>[]): string[] {
  const log = new ChatLog();
  for (const batch of batches) log.hear({ case: "chat", value: create(ChatLinesSchema, batch) });
  return log.lines.value.map(({ id }) => id);
}

function line(time: number, author = "a", channel = Channel.LOBBY) {
  return { id: String(time), time: BigInt(time), author: { id: author }, channel };
}

test("a line that comes twice is kept once, and a late one takes its place in time", () => {
  expect(idsAfter({ lines: [line(1), line(3)] }, { lines: [line(2), line(3)] })).toEqual([
    "1",
    "2",
    "3",
  ]);
});

test("the host removes an author's lines from the lobby alone", () => {
  const lines = [line(1, "a"), line(2, "b"), line(3, "a", Channel.TABLE)];
  expect(idsAfter({ lines }, { removedAuthors: ["a"] })).toEqual(["2", "3"]);
});

test("the oldest lines make room", () => {
  const ids = idsAfter({ lines: Array.from({ length: MOST_LINES + 5 }, (_, time) => line(time)) });
  expect([ids.length, ids[0]]).toEqual([MOST_LINES, "5"]);
});
