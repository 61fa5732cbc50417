import { defineConfig } from "@playwright/test";
import { CHROMIUM, FIREFOX } from "./support/browsers.ts";

export default defineConfig({
  testMatch: "*.spec.ts",
  outputDir: "../.build/test-results",
  reporter: "list",
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  workers: 2,
  // Generous, so that a slow or busy machine passes too.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  projects: [
    { name: "node", testIgnore: "**/tests-e2e/page/**", use: { launchOptions: CHROMIUM } },
    {
      name: "chromium",
      testDir: "page",
      testIgnore: "*.firefox.spec.ts",
      use: { launchOptions: CHROMIUM },
    },
    {
      name: "firefox",
      testDir: "page",
      testMatch: ["main-jobs.spec.ts", "*.firefox.spec.ts"],
      use: { browserName: "firefox", channel: FIREFOX.channel, launchOptions: FIREFOX },
    },
  ],
});
