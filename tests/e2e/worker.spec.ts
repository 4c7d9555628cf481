import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { hardAnswer, positionsOfAGame } from "./support/programs";
import { askWorker } from "./support/worker";

const LOADER = "**/worker-loader.js";

/** Serves the real worker, with `sabotage` run inside it before it loads, for its first `times` starts. */
async function sabotageWorker(page: Page, sabotage: string, times: number): Promise<void> {
  await page.context().route(
    LOADER,
    async (route) => {
      const real = await (await route.fetch()).text();
      await route.fulfill({ contentType: "text/javascript", body: `${sabotage};\n${real}` });
    },
    { times },
  );
}

/** Keeps the real worker's answers back until the returned function lets them through. */
async function holdAnswers(page: Page): Promise<() => Promise<void>> {
  const hold = `
    const post = postMessage.bind(self);
    const released = new Promise((release) => (self.release = release));
    self.postMessage = (text) => (text.includes("Answer") ? released.then(() => post(text)) : post(text))`;
  await sabotageWorker(page, hold, 1);
  const worker = page.waitForEvent("worker");
  return async () => (await worker).evaluate("release()");
}

test("undo while the computer thinks drops its late answer", async ({ page, game }) => {
  const release = await holdAnswers(page);
  await game.open("seats=human,easy&moves=o1-m5");
  await expect(game.status).toContainText("Blue is thinking");
  await game.button("Undo").click();
  await release();
  await game.click("o3-m9");
  await expect(game.status).toContainText("Your turn");
  await expect(game.moves).toHaveText(["o3-m9", /^[cd]/]);

  await game.button("Undo").click();
  await expect(game.moves).toHaveCount(0);
  await game.button("Redo").click();
  await expect(game.moves).toHaveCount(2);
});

test("a new game while the computer thinks drops its late answer", async ({ page, game }) => {
  const release = await holdAnswers(page);
  await game.open("seats=easy,human");
  await expect(game.status).toContainText("Red is thinking");
  await game.button("New game").click();
  await game.button("Play").click();
  // The late answer would be a legal opening for the person who now has seat 1.
  await release();
  await game.click("n2-m7");
  await expect(game.moves).toHaveText(["n2-m7", /^[cd]/]);
});

for (const [fault, sabotage] of [
  ["crashes", "addEventListener('message', (event) => { event.stopImmediatePropagation(); throw 'crash'; })"],
  ["falls silent", "addEventListener('message', (event) => event.stopImmediatePropagation())"],
  ["talks nonsense", "addEventListener('message', (event) => { event.stopImmediatePropagation(); postMessage(7); })"],
] as const) {
  test(`a worker that ${fault} is restarted`, async ({ page, game }) => {
    let starts = 0;
    page.on("worker", () => starts++);
    await sabotageWorker(page, sabotage, 1);
    await game.open("seats=easy,human");
    await expect(game.moves).toHaveCount(1);
    expect(starts).toBe(2);
  });
}

for (const file of [LOADER, "**/worker_bg.wasm"]) {
  test(`when ${file.slice(3)} cannot load the player is told, and can try again`, async ({ page, game }) => {
    await page.context().route(file, (route) => route.abort());
    await game.open("seats=hard,human");
    await expect(game.status).toContainText("could not load");
    await page.context().unroute(file);
    await game.button("Try again").click();
    await expect(game.moves).toHaveCount(1);
  });
}

test("the worker's SIMD gives the same moves and node counts as the native program", async ({ page }) => {
  const positions = [2, 3, 4, 6].flatMap((players) => positionsOfAGame(players, 2 * players + 1));
  await page.goto("./");
  const answers = await askWorker(page, positions, 100_000);
  expect(answers).toMatchObject(positions.map((position) => ({ ...hardAnswer(position, 100_000) })));
});
