import preact from "@preact/preset-vite";
import { defineConfig } from "vitest/config";

export default defineConfig({
  base: "./",
  plugins: [preact()],
  // The server's content security policy refuses fonts that are inlined as data.
  build: { outDir: "target/classes/web", assetsInlineLimit: 0 },
  server: {
    fs: { allow: [".", "../../protocol"] },
    // Host is passed on unchanged, because the server requires Origin to match it.
    proxy: { "/ws": { target: `ws://127.0.0.1:${process.env.HEXFLEET_PORT ?? 8080}`, ws: true } },
  },
  test: { include: ["src/**/*.test.ts"] },
});
