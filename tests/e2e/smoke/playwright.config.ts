import { defineConfig } from "@playwright/test";

// Playwright only runs these. It drives no browser but its own builds, so they go through WebDriver.
export default defineConfig({
  testMatch: "*.smoke.ts",
  outputDir: "../test-results",
  workers: 1,
  timeout: 300_000,
  expect: { timeout: 30_000 },
  reporter: "list",
});
