import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";

test.use({ hasTouch: true });

/** The pitch of every note that the real Web Audio has been told to play. */
const notes = (page: Page) => page.evaluate<number[]>("notes");
const isAwake = (page: Page) => expect.poll(() => page.evaluate("window.speaker?.state")).toBe("running");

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
  await expect(game.spoken.last()).toHaveText("Red’s turn.");
  expect(await notes(page)).toHaveLength(2);
  await page.reload();
  expect(await game.inOptions(() => page.getByRole("switch", { name: "Sound" }).isChecked())).toBe(false);
});

test("sounds that the browser blocks before the first touch are dropped", async ({ page, game }) => {
  await game.open("seats=human,human");
  // An automated browser lets sound through from the start, so this does what an ordinary one does.
  await expect.poll(() => page.evaluate("window.speaker?.state")).toBeDefined();
  await page.evaluate("speaker.suspend()");
  for (const hole of ["o1", "m5"]) await game.hole(hole).dispatchEvent("click");
  await expect(game.spoken.last()).toHaveText("Blue’s turn.");
  await game.tap("d2");
  await isAwake(page);
  expect(await notes(page)).toEqual([]);
  await game.tap("e6");
  await expect.poll(() => notes(page)).toEqual([392]);
});
