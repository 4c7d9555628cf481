// Times the page with its processor slowed four times. It reports against the targets, and is no part of the tests.

import { setTimeout as sleep } from "node:timers/promises";
import type { CDPSession, Page } from "@playwright/test";
import { test } from "../support/file-server";
import { GamePage, expect } from "../support/fixtures";
import { goodMove, stateOf } from "../support/programs";

const VISITS = 7;
const RESULT_MS = 3000;
const FINGER_DOWN_MS = 80;
const FIVE_HARD = "seats=human,hard,hard,hard,hard,hard";
const SLOW_LINE = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 0.75e6 / 8 };

async function slowDown(page: Page, line?: typeof SLOW_LINE): Promise<CDPSession> {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await browser.send("Network.enable");
  if (line) await browser.send("Network.emulateNetworkConditions", line);
  return browser;
}

function report(what: string, times: number[], target: number): void {
  const sorted = times.map(Math.round).sort((a, b) => a - b);
  const [median, worst] = [sorted[sorted.length >> 1] ?? 0, sorted.at(-1) ?? 0];
  const over = sorted.filter((time) => time > target).length;
  console.log(`${what}: median ${median} ms, worst ${worst} ms. ${over} of ${times.length} over ${target} ms`);
  expect.soft(worst, what).toBeLessThanOrEqual(target);
}

/** Runs in the page. A message that is posted in a frame arrives once that frame has been drawn. */
function timeFrames(): void {
  const afterFrame = (act: () => void) =>
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = act;
      port2.postMessage(0);
    });
  const once = (selector: string, name: string, start: number): MutationObserver => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      afterFrame(() => performance.measure(name, { start }));
    });
    observer.observe(document, { childList: true, subtree: true });
    return observer;
  };
  once("[data-hole]", "playable", 0);
  const onPress = ({ timeStamp }: Event) =>
    document.querySelector(".landings path") ?? once(".landings path", "highlight", timeStamp);
  addEventListener("pointerdown", onPress, true);
}

const measured = (page: Page, name: string) =>
  page.evaluate((name) => performance.getEntriesByName(name).map(({ duration }) => duration), name);

/** Waits until the last marble before the person's turn has landed, or the game has ended, and gives the position. */
async function ownTurn(page: Page, after: string): Promise<string> {
  const isDue = (after: string) => {
    const position = document.querySelector<HTMLElement>("[data-position]")?.dataset.position;
    const hasLanded = document.getAnimations().length === 0 || document.querySelector(".result");
    return (
      position !== after &&
      hasLanded &&
      /Your turn|win/.test(document.querySelector(".words")?.textContent ?? "") &&
      position
    );
  };
  for (;;) {
    const position = await page.evaluate(isDue, after);
    if (position) return position;
    await sleep(200);
  }
}

test("from the first request to a playable board", async ({ browser, host }) => {
  const times = [];
  for (let visit = 0; visit < VISITS; visit++) {
    const page = await browser.newPage();
    await page.addInitScript(timeFrames);
    await slowDown(page, SLOW_LINE);
    await page.goto(`${host.url}#/game?${FIVE_HARD}`);
    await expect.poll(() => measured(page, "playable")).toHaveLength(1);
    times.push(...(await measured(page, "playable")));
    await new GamePage(page).tap("o1");
    await expect.poll(new GamePage(page).landings).toBe(2);
    await page.close();
  }
  report("Playable", times, 3000);
});

test("a whole game against five Hard computers", async ({ page }) => {
  await page.addInitScript(timeFrames);
  // Playwright's locators and waits bring a script of their own, whose tasks and garbage would count as the page's.
  await page.goto(`./#/game?${FIVE_HARD}`);
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
  const holes = await page.evaluate(() =>
    Object.fromEntries(
      [...document.querySelectorAll<SVGElement>("[data-hole]")].map((hole) => [
        hole.dataset.hole ?? "",
        hole.getBoundingClientRect().toJSON() as DOMRect,
      ]),
    ),
  );
  const device = await slowDown(page);
  await page.evaluate(() => {
    const note = ({ startTime, duration }: PerformanceEntry) =>
      performance.measure("long task", { start: startTime, duration });
    new PerformanceObserver((tasks) => tasks.getEntries().forEach(note)).observe({ type: "longtask" });
  });
  let position = await ownTurn(page, "");
  for (; !stateOf({ position }).result; position = await ownTurn(page, position)) {
    const route = goodMove(position).split("-");
    for (const { x, y, width, height } of [holes[route[0]!]!, holes[route.at(-1)!]!]) {
      const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
      await sleep(300);
      await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
      await sleep(FINGER_DOWN_MS);
      await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
  }
  await sleep(RESULT_MS);
  console.log(`The game took ${position.split(" ")[1]} moves`);
  report("Tap to highlight", await measured(page, "highlight"), 50);
  report("Long tasks", await measured(page, "long task"), 50);
});
