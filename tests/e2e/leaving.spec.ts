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

  await game.button("New game").click();
  await game.button("Leave").click();
  await game.button("Continue").click();
  await expect(game.board).toHaveAttribute("data-position", after("o1-m5"));
});

test("an unfinished game is discarded only after asking", async ({ page, game }) => {
  await game.open("seats=human,human");
  await game.click("o1-m5");
  await game.button("New game").click();
  await game.button("Leave").click();
  await game.button("Discard").click();
  await game.button("Keep it").click();
  await game.button("Discard").click();
  await page.getByRole("dialog").getByRole("button", { name: "Discard" }).click();
  await expect(page.getByText("Unfinished games")).toBeHidden();
  await page.reload();
  await expect(game.button("Play")).toBeVisible();
  await expect(page.getByText("Unfinished games")).toBeHidden();
});

test("with storage blocked the game plays, resumes, and warns before leaving", async ({ page, game }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  });
  page.on("dialog", (dialog) => void dialog.accept());
  await game.open("seats=human,human");
  await game.click("o1-m5");
  await page.reload();
  await game.click("c1-e5");
  await expect(game.board).toHaveAttribute("data-position", after("o1-m5", "c1-e5"));
  await game.button("New game").click();
  await expect(page.getByRole("dialog")).toContainText("This device cannot save it");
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
  await game.button("New game").click();
  await game.button("Leave").click();
  await game.button("Continue").click();
  await game.button("Undo").click();
  await page.reload();
  await game.button("New game").click();
  await game.button("Leave").click();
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
