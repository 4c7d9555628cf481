import { expect, test } from "./support/fixtures";
import { after } from "./support/programs";

test("a saved game is left without a question, and waits on the first screen", async ({ page, game }) => {
  await page.goto("./#/new/device");
  await game.button("Play").click();
  await game.click("o1-m5");
  await game.leave();
  await expect(page.getByRole("list", { name: "Games under way" })).toContainText("Blue’s turn Red, Blue");
  await game.button("Continue").click();
  await expect(game.board).toHaveAttribute("data-position", after("o1-m5"));
});

test("every page has a way home", async ({ page, game }) => {
  const GAME = "?seats=human,human&moves=o1-m5";
  for (const path of [
    "new/friends",
    "rules",
    "games",
    "learn",
    "tips",
    "puzzles",
    "puzzles/3",
    "nowhere",
    `game${GAME}`,
    `review${GAME}`,
  ]) {
    await page.goto(`./#/${path}`);
    await game.leave();
    await expect(page, path).toHaveURL(/#\/$/);
  }
});

test("leaving by going back really goes back", async ({ page, game }) => {
  await page.goto("./#/rules");
  await game.leave();
  await game.button("Play").click();
  await game.click("o1-m5");
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL(/#\/$/);
  await page.goBack();
  await expect(page.getByRole("heading", { name: "How to play" })).toBeVisible();
});

test("Back closes a dialog, and goes no further", async ({ page, game }) => {
  await page.goto("./#/new/device");
  await game.button("Play").click();
  await game.click("o1-m5");
  await game.button("Options").click();
  await expect(page.getByRole("dialog", { name: "Options" })).toBeVisible();
  await page.evaluate(() => history.back());
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page).toHaveURL(/moves=o1-m5$/);
  await page.evaluate(() => history.back());
  await expect(page.getByRole("heading", { name: "Play on this device" })).toBeVisible();
});

test("Back from a side game leads to the review, and from there to the game", async ({ page, game }) => {
  await game.open("seats=human,human&moves=o1-m5,c1-e5");
  await game.button("Options").click();
  await page.getByRole("dialog").getByRole("link", { name: "Review" }).click();
  await game.button("First move").click();
  await game.button("Play on from here").click();
  await expect(game.button("Undo")).toBeVisible();
  await game.click("o3-m9");
  await page.goBack();
  await game.button("Back to the game").click();
  await expect(game.moves).toHaveCount(2);
  await expect(game.board).toHaveAttribute("data-position", after("o1-m5", "c1-e5"));
});

test("a reload keeps a pause", async ({ page, game }) => {
  await game.open("seats=easy,easy");
  await game.button("Pause").click();
  await expect(game.status).toContainText("Paused");
  await page.reload();
  await expect(game.status).toContainText("Paused");
  await game.button("Resume").click();
  await page.reload();
  await expect(game.status).toContainText("is thinking");
});
