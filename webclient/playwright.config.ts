import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

function findChromium(): string {
  // The headless shell is the same engine, and opens a context much sooner.
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found =
    process.env.NURIKABE_TEST_CHROMIUM ??
    names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error("No Chromium on PATH. Install it, or set NURIKABE_TEST_CHROMIUM to its executable.");
  return found;
}

/** Deadlines only end a test that hangs. One wait can span several pages, on cores that are busy. */
const STEP_MS = 60_000;

export default defineConfig({
  testDir: "tests",
  globalSetup: "./tests/support/build.ts",
  // One more than CI has cores, since each test also waits.
  workers: 3,
  timeout: 5 * STEP_MS,
  expect: { timeout: STEP_MS, toPass: { timeout: STEP_MS } },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    actionTimeout: STEP_MS,
    navigationTimeout: STEP_MS,
    // Only the tests of offline play need the service worker, and the boards that it has a device fetch.
    serviceWorkers: "block",
    locale: "en-GB",
    timezoneId: "UTC",
    launchOptions: { executablePath: findChromium() },
  },
});
