import { defineConfig } from "@playwright/test";
import which from "which";

const BROWSERS = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
];

const executablePath =
  process.env.CHROMIUM ?? BROWSERS.find((name) => which.sync(name, { nothrow: true }));
if (!executablePath) throw new Error("Install Chromium or Chrome, or set CHROMIUM to its path.");

export default defineConfig({
  testDir: "e2e",
  outputDir: "target/e2e",
  workers: 2,
  // The proxy's test mostly waits, so it runs beside the rest.
  projects: [
    { name: "proxy", testMatch: "proxy.spec.ts" },
    { name: "game", testIgnore: "proxy.spec.ts", workers: 1 },
  ],
  // The dice are real, so a test may meet a battle that it did not foresee. A retry is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: "list",
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: which.sync(executablePath),
      args: ["--disable-gpu", "--disable-quic", "--disable-background-networking"],
    },
  },
});
