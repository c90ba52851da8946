import { expect, test } from "vitest";
import { hashOf, isLoopback, linkTo, pageHash, parsePage, parseRoute } from "./route";

test.each([
  "#/b/x1",
  "#/b/x1/watch",
  "#/b/x1/stream",
  "#/b/x1/sit",
  "#/b/x1/replay",
  "#/b/x1/join/k-9",
])("%s is read and written alike", (hash) => {
  const route = parseRoute(hash);
  expect(route?.battle).toBe("x1");
  expect(route && hashOf(route)).toBe(hash);
});

test.each(["", "#/", "#/b/", "#/b/x1/join", "#/play/duel"])("'%s' is no battle", (hash) => {
  expect(parseRoute(hash)).toBeUndefined();
});

test.each(["Hawke", "a/b#c?d", "100%", "Зоя ..", "<b>"])(
  "the name %s survives in an address",
  (name) => {
    const { hash } = new URL(pageHash("player", name), "http://example.org/");
    expect(parsePage(hash)).toEqual({ page: "player", subject: name });
  },
);

test.each(["", "#/", "#/nowhere/x", "#/player/%E0%A4"])("'%s' is the lobby", (hash) => {
  expect(parsePage(hash)).toEqual({ page: "play", subject: "" });
});

test("links keep the host's sub-path", () => {
  const base = "https://example.org/hex/";
  expect(linkTo({ page: "link", subject: "k9" }, base)).toBe(`${base}#/link/k9`);
  expect(linkTo({ battle: "x1", invite: "k9" }, base)).toBe(`${base}#/b/x1/join/k9`);
});

test("only addresses that others cannot reach count as loopback", () => {
  const hosts = ["localhost", "127.0.0.1", "[::1]", "192.168.1.4", "localhost.example.org"];
  expect(hosts.map((host) => isLoopback(`http://${host}:8080/`))).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
});
