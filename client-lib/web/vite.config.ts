import preact from "@preact/preset-vite";
import { defineConfig } from "vitest/config";
import { rulebook } from "./rulebook.ts";

const SERVER = `127.0.0.1:${process.env.HEXFLEET_PORT ?? 8080}`;

export default defineConfig({
  base: "./",
  plugins: [preact(), rulebook()],
  // The server's content security policy refuses fonts that are inlined as data.
  build: { outDir: "target/classes/web", assetsInlineLimit: 0 },
  server: {
    fs: { allow: [".", "../../protocol", "../../docs"] },
    // Host is passed on unchanged, because the server requires Origin to match it.
    proxy: {
      "/ws": { target: `ws://${SERVER}`, ws: true },
      "/replays": `http://${SERVER}`,
      "/cookie": `http://${SERVER}`,
    },
  },
  test: { include: ["src/**/*.test.ts"] },
});
