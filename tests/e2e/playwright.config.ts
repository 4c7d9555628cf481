import { defineConfig } from "@playwright/test";

const FEATURES_OFF = [
  // Every window would load two pages for its address bar and start a spare process, which doubles a short test's work.
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess",
  // This list replaces Playwright's. Those of its features that would trip it up, or call home, stay off.
  "AvoidUnnecessaryBeforeUnloadCheckSync,AvoidCorsURLLoaderRestartOnRedirect,DestroyProfileOnBrowserClose,PaintHolding",
  "AimEnabled,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch,Translate",
];

export default defineConfig({
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  timeout: 60_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    viewport: { width: 1024, height: 768 },
    // It would hide requests from the tests that break them. The tests of offline play allow it.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: process.env.HEADLESS_SHELL ?? process.env.CHROMIUM,
      args: [`--disable-features=${FEATURES_OFF.join()}`],
    },
  },
});
