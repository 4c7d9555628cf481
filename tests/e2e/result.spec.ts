import { expect, test } from "./support/fixtures";
import { ONE_TO_GO } from "./support/programs";

for (const [width, height] of [
  [360, 640],
  [640, 360],
  [820, 1180],
] as const) {
  test(`at ${width}x${height} the result leaves every hole in sight, on a table too`, async ({ page, game }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ reducedMotion: "reduce" });
    await game.open(`seats=human,human&position=${ONE_TO_GO}`);
    await game.click("e5-d1");
    await expect(game.result).toContainText("Red wins");
    expect(await game.coveredHoles()).toEqual([]);
    await game.setOption("Table mode");
    await expect(game.result).toBeVisible();
    expect(await game.coveredHoles()).toEqual([]);
  });
}

test("a win gives the level and the margin, and leads to a stronger opponent", async ({ page, game }) => {
  await game.open(`seats=human,easy&position=${ONE_TO_GO}`);
  await game.click("e5-d1");
  await expect(game.result).toContainText(/Against Easy computer · Won by about \d+ moves/);
  await game.button("Try Medium").click();
  await expect(page).toHaveURL(/seats=human,medium$/);
});

for (const reducedMotion of ["no-preference", "reduce"] as const) {
  test(`confetti falls once and ends, or not at all, with motion set to ${reducedMotion}`, async ({ page, game }) => {
    const falling = (): Promise<number> =>
      page.evaluate(() => document.querySelector(".confetti")?.getAnimations({ subtree: true }).length ?? 0);
    await page.emulateMedia({ reducedMotion });
    await game.open(`seats=human,human&position=${ONE_TO_GO}`);
    await game.click("e5-d1");
    await expect(page.locator(".confetti")).toBeAttached();
    expect((await falling()) > 0).toBe(reducedMotion !== "reduce");
    await expect.poll(falling).toBe(0);
    await page.reload();
    await expect(game.result).toBeVisible();
    await expect(page.locator(".confetti")).toHaveCount(0);
  });
}
