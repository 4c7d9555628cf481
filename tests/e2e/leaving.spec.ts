import { expect, test } from "./support/fixtures";
import { after } from "./support/programs";

test("leaving a game in progress asks first, by the button or by going back", async ({ page, game }) => {
  const question = page.getByRole("dialog", { name: "Leave this game?" });
  await page.goto("./");
  await page.getByLabel("Who plays Blue").selectOption("Person");
  await game.button("Play").click();
  await game.click("o1-m5");

  await game.button("New game").click();
  await expect(question).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(question).toBeHidden();

  await page.evaluate(() => history.back());
  await game.button("Keep playing").click();
  await page.reload();
  await expect(game.board).toHaveAttribute("data-position", after("o1-m5"));

  await game.leave();
  await game.button("Continue").click();
  await expect(game.board).toHaveAttribute("data-position", after("o1-m5"));
});

test("leaving by going back really goes back", async ({ page, game }) => {
  await page.goto("./#/rules");
  await game.button("Back").click();
  await game.button("Play").click();
  await game.click("o1-m5");
  await page.evaluate(() => history.back());
  await game.button("Leave").click();
  await expect(page).toHaveURL(/#\/$/);
  await page.goBack();
  await expect(page.getByRole("heading", { name: "How to play" })).toBeVisible();
});

test("a linked game can be continued, even with every move taken back", async ({ page, game }) => {
  await game.open("seats=human,easy&moves=o1-m5,c1-e5");
  await game.leave();
  await game.button("Continue").click();
  await game.button("Undo").click();
  await page.reload();
  await game.leave();
  await game.button("Continue").click();
  await game.button("Redo").click();
  await expect(game.board).toHaveAttribute("data-position", after("o1-m5", "c1-e5"));
});

test("computers wait for the answer to leaving", async ({ page, game }) => {
  await game.open("seats=easy,easy&moves=o1-m5");
  await game.button("New game").click();
  await expect(page.locator("[role=status]")).toContainText("’s turn");
  await game.button("Keep playing").click();
  await expect(game.status).toContainText("is thinking");
});
