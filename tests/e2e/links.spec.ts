import { expect, test } from "./support/fixtures";
import { stateOf } from "./support/programs";

const after = (...moves: string[]): string => stateOf({ players: 2, moves }).position;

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
  await otherTab.goto("./");
  await expect(otherTab.getByRole("button", { name: "Continue" })).toHaveCount(2);
  await otherTab.getByRole("button", { name: "Continue: Ada" }).click();
  await expect(otherTab.locator("[data-position]")).toHaveAttribute("data-position", after("o1-m5"));
});

test("a broken link says what is wrong and offers a new game", async ({ page, game }) => {
  await page.goto("./#/game?seats=human,hard&moves=o1-m5,c1-i5");
  await expect(page.getByRole("alert")).toHaveText("move 2, c1-i5: no step or chain of jumps leads from c1 to i5.");
  await page.goto("./#/game?seats=human,<img src=x>");
  await expect(page.getByRole("alert")).toContainText('"<img src=x>" is not a kind of seat');
  await game.button("New game").click();
  await expect(game.button("Play")).toBeVisible();
});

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
  await page.getByRole("button", { name: "Continue" }).click();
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

test("How to play answers the common questions with diagrams, and leads back to the game", async ({ page, game }) => {
  await game.open("seats=human,human&moves=o1-m5,c1-e5");
  await game.button("Undo").click();
  await page.getByRole("link", { name: "Rules" }).click();
  for (const question of ["Can I jump my own marbles?", "Can I step and then jump?", "leaves a marble in my target?"]) {
    await expect(page.locator("section", { hasText: question }).locator(".marble")).toHaveCount(20);
  }
  await expect(page.locator("[data-position], [data-hole]")).toHaveCount(0);
  await game.button("Back to the game").click();
  await game.button("Redo").click();
  await expect(game.board).toHaveAttribute("data-position", after("o1-m5", "c1-e5"));
});
