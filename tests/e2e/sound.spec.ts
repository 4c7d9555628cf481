import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";

test.use({ hasTouch: true });

/** The pitch of every note that the real Web Audio has been told to play. */
const notes = (page: Page) => page.evaluate<number[]>("notes");
const isAwake = (page: Page) => page.waitForFunction("window.speaker?.state === 'running'");

test.beforeEach(({ page }) =>
  page.addInitScript(`
    window.notes = [];
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {
      notes.push(this.frequency.value);
      start.call(this, when);
    };
    window.AudioContext = class extends AudioContext {
      constructor() {
        window.speaker = super();
      }
    }`),
);

test("notes rise along a chain, and the mute is remembered", async ({ page, game }) => {
  await game.open("seats=human,human&moves=n4-m8,c1-e5");
  await game.tap("p2");
  await isAwake(page);
  await game.tap("l7");
  await expect.poll(() => notes(page)).toEqual([392, 440]);

  await game.setOption("Sound", false);
  await game.tap("d2-e6");
  await expect(game.moves).toHaveCount(4);
  expect(await notes(page)).toHaveLength(2);
  await page.reload();
  expect(await game.inOptions(() => page.getByRole("switch", { name: "Sound" }).isChecked())).toBe(false);
});

test("sounds from before the first touch, or while the browser blocks them, are dropped", async ({ page, game }) => {
  await game.open("seats=easy,human");
  await expect(game.moves).toHaveCount(1);
  await game.tap("c1");
  await isAwake(page);
  expect(await notes(page)).toEqual([]);

  await page.evaluate("speaker.suspend()");
  await game.hole("e5").dispatchEvent("click");
  await expect(game.moves).toHaveCount(3);
  await game.tap("d2");
  await isAwake(page);
  expect(await notes(page)).toEqual([]);
});
