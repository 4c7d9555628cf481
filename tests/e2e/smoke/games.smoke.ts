import { test as base, expect } from "@playwright/test";
import { goodMove, stateOf } from "../support/programs";
import { Relay } from "../support/relay";
import { Browser, type Engine } from "./browser";

const test = base.extend<{ site: string; launch: (engine: Engine) => Promise<Browser> }>({
  site: async ({}, use) => {
    const relay = await Relay.start();
    await use(relay.url);
    await relay.stop();
  },
  launch: async ({}, use, testInfo) => {
    const browsers: Browser[] = [];
    await use(async (engine) => {
      const browser = new Browser();
      browsers.push(browser);
      await browser.start(engine);
      return browser;
    });
    for (const [index, browser] of browsers.entries()) {
      // Playwright does not see these pages, so it keeps no picture of a failure. A browser that has died gives none.
      if (testInfo.error) await browser.screenshot(testInfo.outputPath(`failure-${index}.png`)).catch(() => undefined);
      await browser.stop();
    }
  },
});

/** Makes a good move on the page's turn, and gives the position after it. Nothing once the game is over. */
async function takeTurn(browser: Browser): Promise<string | undefined> {
  await expect.poll(browser.text).toMatch(/Your turn|Play again|Rematch/);
  const position = (await browser.position())!;
  if (stateOf({ position }).result) return;
  const move = goodMove(position);
  await browser.play(move);
  await expect.poll(browser.position).not.toBe(position);
  return stateOf({ position, moves: [move] }).position;
}

for (const [engine, other] of [
  ["Firefox", "WebKit"],
  ["WebKit", "Firefox"],
] as const) {
  test(`${engine} plays Hard to the end, through a reload, and reviews the game`, async ({
    launch,
    site,
  }, testInfo) => {
    const browser = await launch(engine);
    await browser.open(`${site}#/game?seats=human,hard`);
    await takeTurn(browser);
    await expect.poll(browser.position).toMatch(/ 2$/);
    const saved = await browser.position();
    await browser.reload();
    await expect.poll(browser.position).toBe(saved);
    await browser.press("Hint");
    await expect.poll(browser.text).toMatch(/Try \w+-\w+\./);
    await browser.screenshot(testInfo.outputPath("hint.png"));

    while (await takeTurn(browser));
    await expect.poll(browser.text).toMatch(/You win|Blue wins/);
    await browser.screenshot(testInfo.outputPath("result.png"));
    await browser.open((await browser.url()).replace("#/game", "#/review"));
    await expect.poll(browser.text, { timeout: 60_000 }).toContain("in the end by");
    await browser.screenshot(testInfo.outputPath("review.png"));
  });

  test(`${engine} opens a room, and ${other} joins it for a whole game`, async ({ launch, site }, testInfo) => {
    const [host, guest] = [await launch(engine), await launch(other)];
    await host.open(`${site}#/new/friends`);
    await host.press("Get the link");
    await expect.poll(() => host.url()).toMatch(/#\/room\/\w{32}$/);
    await expect.poll(host.position).toMatch(/ 0$/);
    await guest.open(await host.url());
    await guest.type(".join input", "Bob");
    await guest.screenshot(testInfo.outputPath("joining.png"));
    await guest.press("Join");
    await expect.poll(host.text).toContain("Bob");

    let [mover, waiting] = [host, guest];
    for (let position; (position = await takeTurn(mover)); [mover, waiting] = [waiting, mover]) {
      await expect.poll(waiting.position).toBe(position);
    }
    await expect.poll(waiting.text).toContain("You win");
  });
}
