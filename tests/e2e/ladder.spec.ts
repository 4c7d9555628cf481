import { expect, test } from "./support/fixtures";
import { goodMove } from "./support/programs";
import { storeLadderGames } from "./support/study";

test.use({ reducedMotion: "reduce", viewport: { width: 360, height: 640 } });

test("a newcomer climbs from the first screen, wins by keys, and is offered a stronger opponent", async ({
  game,
  page,
}) => {
  await page.goto("./");
  await game.setSpeed("Instant");
  await page.getByRole("link", { name: "Ladder" }).click();
  await expect(page.getByRole("region", { name: "Opponents" }).getByRole("button")).toHaveCount(10);
  await page.getByRole("button", { name: /^1 Snail/ }).press("Enter");
  await expect(page.getByRole("list", { name: "Players" })).toContainText("Snail");
  while (!(await game.result.isVisible())) {
    const turns = await game.turnsPlayed();
    await page.keyboard.type(`${goodMove(await game.position())}\n`);
    await expect.poll(async () => (await game.turnsPlayed()) === turns + 2 || game.result.isVisible()).toBe(true);
  }
  await expect(game.result).toContainText(/Rating \d+\? · 4 more games to find your level/);
  await expect(game.result).toContainText(/Against Snail · Won by about \d+ moves/);
  await expect(game.spoken.filter({ hasText: /^Rating/ })).toHaveCount(1);

  await game.result.getByRole("button", { name: /^Play (Frog|Rabbit)/ }).click();
  await expect(game.moves).toHaveCount(1);
  await game.leave();
  await expect(page.getByRole("link", { name: "Ladder" })).toContainText(/Rating \d+\?/);
});

test("a rated game warns before a hint, keeps out of the analysis, and waits until it is given up", async ({
  game,
  page,
}) => {
  await page.goto("./#/ladder");
  await storeLadderGames(page, "won lost won lost won lost");
  await expect(page.getByRole("region", { name: "Your rating" })).toContainText("Your last 6 games");
  await page.getByRole("button", { name: /^Play / }).click();
  await game.click("o1-m5");
  await expect(game.moves).toHaveCount(2);
  await game.press("z");
  await expect(page.getByRole("dialog", { name: "Make this game unrated?" })).toBeVisible();
  await game.press("Escape");
  await game.inOptions(() => expect(page.getByRole("link", { name: /Review|Analyse/ })).toHaveCount(0));

  await page.goto("./#/ladder");
  await expect(page.getByRole("button", { name: /Dragon/ })).toBeDisabled();
  await game.button("Continue").click();
  await game.button("Give up").click();
  await page.getByRole("dialog").getByRole("button", { name: "Give up" }).click();
  await expect(game.result).toContainText(/Rating \d+ · down \d+/);
});

test("a rung is seated in an ordinary game", async ({ game, page }) => {
  await page.goto("./#/new/computer");
  await page.getByRole("radio", { name: "3 players" }).check();
  await page.getByRole("combobox", { name: "Or from the ladder" }).selectOption("7. Fox");
  await game.button("Play").click();
  await game.click("o1-m5");
  await expect(game.moves).toHaveCount(3);
  await expect(page).toHaveURL(/v=2&seats=human,7,7&/);
});
