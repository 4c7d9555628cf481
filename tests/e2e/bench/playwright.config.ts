import { defineConfig } from "@playwright/test";
import usual from "../playwright.config";

export default defineConfig(usual, {
  testMatch: "*.bench.ts",
  outputDir: "../test-results",
  workers: 1,
  timeout: 600_000,
  use: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, serviceWorkers: "allow" },
});
