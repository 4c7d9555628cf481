import { expect, test } from "./support/fixtures";
import { after, stateOf } from "./support/programs";

test("a link opens its game, and a reload resumes where play has got to", async ({ page, game }) => {
  await game.open("seats=human,human&moves=o1-m5");
  await game.click("c1-e5");
  await expect(game.moves).toHaveCount(2);
  await page.reload();
  await expect(game.board).toHaveAttribute("data-position", after("o1-m5", "c1-e5"));
  expect(page.url()).toContain("moves=o1-m5,c1-e5");
});

test("a link never destroys the game in progress", async ({ page, game }) => {
  await game.open("seats=human,human&name1=Ada");
  await game.click("o1-m5");
  await game.open("seats=human,human,human");
  await expect(game.board).toHaveAttribute("data-position", stateOf({ players: 3 }).position);
  await game.click("o3-m9");

  await page.goBack();
  await expect(game.board).toHaveAttribute("data-position", after("o1-m5"));

  const otherTab = await page.context().newPage();
  await otherTab.goto("./#/games");
  await expect(otherTab.getByRole("button", { name: "Continue:" })).toHaveCount(2);
  await otherTab.getByRole("button", { name: "Continue: Ada" }).click();
  await expect(otherTab.locator("[data-position]")).toHaveAttribute("data-position", after("o1-m5"));
});

test("a broken link says what is wrong and offers a new game", async ({ page, game }) => {
  await page.goto("./#/game?seats=human,hard&moves=o1-m5,c1-i5");
  await expect(page.getByRole("alert")).toHaveText("Move 2, c1-i5: no step or chain of jumps leads from c1 to i5.");
  await page.goto("./#/game?seats=human,<img src=x>");
  await expect(page.getByRole("alert")).toContainText('"<img src=x>" is not a kind of seat');
  await game.button("New game").click();
  await expect(game.button("Play")).toBeVisible();
});
