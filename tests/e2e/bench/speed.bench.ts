// Times the page on a slow line and a slowed processor. It is no part of the tests.
//
// Such times say little alone, as they follow the machine. So BASELINE can name another build: each is served by its
// own relay, the two take turns, and the ratio of their medians is held to a limit.

import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { test as base, expect, type BrowserContext, type CDPSession, type Page } from "@playwright/test";
import { GamePage, seedChance } from "../support/fixtures";
import { ROOT, goodMove } from "../support/programs";
import { Relay } from "../support/relay";

const VISITS = 7;
const TAPS = 15;
const FINGER_DOWN_MS = 80;
const GAME = "#/game?seats=human,hard,hard,hard,hard,hard";
const SLOW_LINE = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 0.75e6 / 8 };

/** The address of this build, and then of the baseline if there is one. */
const test = base.extend<{ sites: string[] }>({
  sites: async ({}, use) => {
    const relays = [await Relay.start()];
    try {
      if (process.env.BASELINE) relays.push(await Relay.startFrom(resolve(ROOT, process.env.BASELINE)));
      await use(relays.map(({ url }) => url));
    } finally {
      for (const relay of relays) await relay.stop();
    }
  },
});

/** Each goes first in every other round, so that neither gains by its place. */
const inTurn = <T>(builds: T[], round: number): T[] => (round % 2 === 0 ? builds : [...builds].reverse());

const median = (times: number[]): number => [...times].sort((a, b) => a - b)[times.length >> 1]!;

function report(what: string, [own, baseline]: number[][], limit: number): void {
  const summary = (times: number[]) =>
    `median ${median(times).toFixed(0)} ms, worst ${Math.max(...times).toFixed(0)} ms, of ${times.length}`;
  console.log(`${what}: ${summary(own!)}`);
  if (!baseline) return;
  const ratio = median(own!) / median(baseline);
  console.log(`  the baseline: ${summary(baseline)}\n  ratio: ${ratio.toFixed(2)}, and at most ${limit}`);
  expect.soft(ratio, what).toBeLessThanOrEqual(limit);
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

/** Waits until the last marble before the person's turn has landed, and gives the position. */
async function ownTurn(page: Page, after: string): Promise<string> {
  const isDue = (after: string) => {
    const position = document.querySelector<HTMLElement>("[data-position]")?.dataset.position;
    const isOwnTurn = document.querySelector(".words")?.textContent?.includes("Your turn");
    return position !== after && document.getAnimations().length === 0 && isOwnTurn && position;
  };
  for (;;) {
    const position = await page.evaluate(isDue, after);
    if (position) return position;
    await sleep(200);
  }
}

interface Visit {
  page: Page;
  device: CDPSession;
  playableMs: number;
}

/** Opens the game in a new tab. Playwright's locators are kept out of it, as their script would be slowed too. */
async function visit(browser: BrowserContext, site: string): Promise<Visit> {
  const page = await browser.newPage();
  await page.addInitScript(seedChance, 1);
  await page.addInitScript(timeFrames);
  const device = await browser.newCDPSession(page);
  await device.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await device.send("Network.enable");
  await device.send("Network.emulateNetworkConditions", SLOW_LINE);
  await page.goto(site + GAME);
  await expect.poll(() => measured(page, "playable"), { intervals: [500] }).toHaveLength(1);
  return { page, device, playableMs: (await measured(page, "playable"))[0]! };
}

const keptOffline = (page: Page) =>
  expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null), { timeout: 60_000 }).toBe(true);

async function tap({ page, device }: Visit, hole: string): Promise<void> {
  const point = await page.evaluate((hole) => {
    const { x, y, width, height } = document.querySelector(`[data-hole="${hole}"]`)!.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  }, hole);
  await sleep(300);
  await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point] });
  await sleep(FINGER_DOWN_MS);
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("from the first request to a playable board, on a first visit and on the next", async ({ browser, sites }) => {
  const builds = sites.map((site) => ({ site, first: [] as number[], repeat: [] as number[] }));
  for (let round = 0; round < VISITS; round++) {
    for (const { site, first, repeat } of inTurn(builds, round)) {
      const profile = await browser.newContext();
      for (const times of [first, repeat]) {
        const { page, playableMs } = await visit(profile, site);
        times.push(playableMs);
        const game = new GamePage(page);
        await game.tap("o1");
        await expect.poll(game.landings).toBe(2);
        await keptOffline(page);
        await page.close();
      }
      await profile.close();
    }
  }
  const [first, repeat] = [builds.map(({ first }) => first), builds.map(({ repeat }) => repeat)];
  report("Until playable", first, 1.5);
  report("A repeat visit", repeat, 1.25);
});

test("from a tap to its highlight, against five Hard computers", async ({ browser, sites }) => {
  const games = [];
  for (const site of sites) {
    const opened = await visit(await browser.newContext(), site);
    await keptOffline(opened.page);
    games.push({ ...opened, position: await ownTurn(opened.page, "") });
  }
  // One game waits for its person while the other's computers think.
  for (let round = 0; round < TAPS; round++) {
    for (const game of inTurn(games, round)) {
      const route = goodMove(game.position).split("-");
      await tap(game, route[0]!);
      await tap(game, route.at(-1)!);
      game.position = await ownTurn(game.page, game.position);
    }
  }
  const times = await Promise.all(games.map(({ page }) => measured(page, "highlight")));
  for (const taps of times) expect(taps).toHaveLength(TAPS);
  report("Tap to highlight", times, 1.25);
});
