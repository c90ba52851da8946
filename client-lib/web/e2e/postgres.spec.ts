import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { test } from "./fixtures";
import { Server } from "./server";
import { saveAndReplay } from "./stored";

const DATABASE = process.env.HEXFLEET_TEST_DATABASE ?? "";

test.skip(!DATABASE, "It needs the PostgreSQL of `scripts/services run`.");
test.use({ excused: /WebSocket/ });

test("on PostgreSQL, a saved design and a replay outlast kill -9", async ({ visit }) => {
  await Server.during(
    async (server) => {
      const pages = [await visit(server.address), await visit("about:blank")] as const;
      await saveAndReplay(...pages, async () => {
        await server.stop("SIGKILL");
        await server.start();
      });
      expect(existsSync(join(server.folder, "hexfleet.db"))).toBe(false);
    },
    ["--database", DATABASE],
  );
});
