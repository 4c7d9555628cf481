import { test as base, expect } from "@playwright/test";
import { reader } from "../support/languages";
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
async function takeTurn(browser: Browser, say = reader("en")): Promise<string | undefined> {
  const ready = ["your-turn", "play-again", "rematch"].map((id) => say(id));
  await expect.poll(browser.text).toMatch(new RegExp(ready.join("|")));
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

  test(`${engine} opens a room with a clock, and ${other} joins by code in German for a whole game`, async ({
    launch,
    site,
  }, testInfo) => {
    const [host, guest] = [await launch(engine), await launch(other)];
    await host.open(`${site}#/new/friends`);
    await host.choose("60 seconds a move");
    await host.press("Get the link");
    await expect.poll(() => host.url()).toMatch(/#\/room\/\w{32}$/);
    await expect.poll(host.position).toMatch(/ 0$/);
    const code = /Code\s+(\w{3}-\w{3})/;
    await expect.poll(host.text).toMatch(code);
    await host.screenshot(testInfo.outputPath("inviting.png"));

    const german = reader("de");
    await guest.open(`${site}?lang=de#/join`);
    await guest.type("#invitation", code.exec(await host.text())![1]!.toLowerCase());
    await guest.press(german("join"));
    await guest.type(".join input", "Bob");
    await guest.screenshot(testInfo.outputPath("joining.png"));
    await guest.press(german("join"));
    await expect.poll(host.text).toContain("Bob");

    await takeTurn(host);
    for (const browser of [host, guest]) await expect.poll(browser.text).toMatch(/\b5\d\ss\b/);
    const [red, , blue] = await guest.colourOf(".status .marble-icon");
    expect(blue, "the mover's marble has turned from red to blue").toBeGreaterThan(red);
    await guest.screenshot(testInfo.outputPath("clock.png"));

    let [mover, waiting] = [guest, host];
    const languages = new Map([[guest, german]]);
    for (let position; (position = await takeTurn(mover, languages.get(mover))); [mover, waiting] = [waiting, mover]) {
      await expect.poll(waiting.position).toBe(position);
    }
    await expect.poll(waiting.text).toMatch(/You win|Du gewinnst/);
  });
}
