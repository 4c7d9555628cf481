import { expect, test } from "./support/fixtures";

const SCREENS = [
  [360, 640],
  [640, 360],
  [768, 1024],
  [1024, 768],
  [1440, 900],
] as const;

for (const [width, height] of SCREENS) {
  test.describe(`at ${width}x${height}`, () => {
    test.use({ viewport: { width, height } });

    test("Play and the board are on the first screen", async ({ page, game }) => {
      await page.goto("./");
      await expect(game.button("Play")).toBeInViewport({ ratio: 1 });
      await expect(page.getByRole("img", { name: "The board" })).toBeInViewport({ ratio: 0.99 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    });

    test("a six-player game fits, and no text moves the board", async ({ page, game }) => {
      await game.open(`seats=${Array(6).fill("human").join()}&name2=${"W".repeat(20)}`);
      const tips = () => Promise.all(["a1", "q1", "e1", "m13"].map((name) => game.centreOf(name)));
      const before = await tips();
      await game.click("o1-m5");
      await game.click("j1-i5");
      await expect(game.status).toContainText("No step or chain");
      expect(await tips()).toEqual(before);
      const overflow = await game.status.locator("strong").evaluate((words) => words.scrollWidth - words.clientWidth);
      expect(overflow, "a long name gives way to the rest of the headline").toBe(0);

      for (const part of [game.board, game.status, game.button("New game"), game.moves, page.getByText("White")]) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
      const size = await page.evaluate(() => [
        document.documentElement.scrollWidth,
        document.documentElement.scrollHeight,
      ]);
      expect(size).toEqual([width, height]);
    });
  });
}

test("a tall phone says who plays each of six seats, and the board stays as wide", async ({ page, game }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open("seats=human,easy,medium,hard,easy,easy");
  const span = async () => (await game.centreOf("e13")).x - (await game.centreOf("e1")).x;
  const before = await span();
  await page.setViewportSize({ width: 360, height: 660 });
  const players = page.getByRole("list", { name: "Players" });
  for (const words of ["You", "Hard computer"]) await expect(players.getByText(words)).toBeVisible();
  expect(await span()).toBeGreaterThan(before - 0.5);
});

for (const [width, height, seats] of [
  [360, 640, "human,medium,hard"],
  [360, 640, "human,medium,hard,easy"],
  [640, 360, "human,medium,hard,easy"],
  [360, 660, "human,medium,hard,easy,easy,easy"],
] as const) {
  test(`at ${width}x${height} the panels of ${seats} say who plays, in whole words`, async ({ page, game }) => {
    await page.setViewportSize({ width, height });
    await game.open(`seats=${seats}`);
    const lines = page.getByRole("list", { name: "Players" }).locator("small");
    await expect(lines).toContainText(["You", "Medium computer", "Hard computer"]);
    for (const line of await lines.all()) {
      await expect(line).toBeInViewport({ ratio: 1 });
      expect(await line.evaluate((words) => words.scrollWidth - words.clientWidth)).toBe(0);
    }
  });
}
