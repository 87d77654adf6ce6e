import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

/** `CHROMIUM`, or else the first of these programs that is on the path. */
const browserAmong = (...names) =>
  process.env.CHROMIUM ??
  names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name))).find(existsSync);

export const launchOptions = {
  executablePath: browserAmong("chromium", "chromium-headless-shell"),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
};

/** The tests that reach what Foundry 13 does differently: deleting keys, message modes, icons, figures and migration. */
const VERSIONED =
  /host\/|(api|companions|item-sheet|macros|privacy|saved-world|sheet-edit|soak|story|time)\.spec|taken back/;

export default defineConfig({
  testDir: "test/browser",
  testMatch: "**/*.spec.ts",
  outputDir: process.env.TEST_OUTPUT ?? "test-results",
  reporter: "list",
  workers: 2,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // A test that passes only on its second try is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  timeout: 60_000,
  use: {
    // The shell has no windows of its own to draw, and runs the tests in about half the time.
    launchOptions: { ...launchOptions, executablePath: browserAmong("chromium-headless-shell", "chromium") },
    viewport: { width: 1600, height: 1000 },
    actionTimeout: 10_000,
  },
  projects: [
    { name: "v13", use: { generation: 13 }, ...(process.env.CI && { grep: VERSIONED }) },
    { name: "v14", use: { generation: 14 } },
  ],
});
