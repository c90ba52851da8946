import { expect, test } from "vitest";
import { hashOf, isLoopback, parseRoute } from "./route";

test.each(["#/b/x1", "#/b/x1/watch", "#/b/x1/replay", "#/b/x1/join/k-9"])(
  "%s is read and written alike",
  (hash) => {
    const route = parseRoute(hash);
    expect(route?.battle).toBe("x1");
    expect(route && hashOf(route)).toBe(hash);
  },
);

test.each(["", "#/", "#/b/", "#/b/x1/join", "#/play/duel"])("'%s' is the home page", (hash) => {
  expect(parseRoute(hash)).toBeUndefined();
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
