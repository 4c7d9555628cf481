import { expect, test } from "./support/fixtures";
import { after } from "./support/programs";
import { answerTo } from "./support/study";

test.use({ reducedMotion: "reduce", viewport: { width: 360, height: 640 } });

test("the best moves are drawn and spoken, a tap plays one, and another move branches", async ({ game, page }) => {
  await page.goto("./");
  await page.getByRole("link", { name: "Analysis" }).click();
  const suggestions = page.getByRole("region", { name: "Best moves" }).getByRole("button", { name: /^[a-q]\d/ });
  await expect(suggestions).toHaveCount(3);
  await expect(game.board.locator(".arrow")).toHaveCount(3);
  await expect(suggestions.last()).toBeInViewport({ ratio: 1 });
  await expect(game.spoken.filter({ hasText: "The best moves are" })).toHaveCount(1);

  await game.click("o1-m5-d1-e5");
  await game.button("Previous move").click();
  await game.click("d4-e9");
  await expect(game.board).toHaveAttribute("data-position", after("o1-m5", "d4-e9"));
  await suggestions.first().click();
  await expect(game.moves).toHaveCount(3);
  await game.button("Main line").click();
  await game.press("End");
  await expect(game.board).toHaveAttribute("data-position", after("o1-m5", "d1-e5"));
  await page.goto(await page.getByRole("textbox", { name: "Link to this position" }).inputValue());
  await page.reload();
  await expect(game.board).toHaveAttribute("data-position", after("o1-m5", "d1-e5"));
});

test("the search deepens while it is looked at, and its worker ends while the tab is hidden", async ({ page }) => {
  const hide = (hidden: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, hidden);
  await page.goto("./#/analysis?seats=human,human,human");
  const depth = page.getByRole("progressbar", { name: "Depth of the search" });
  await expect(depth).toHaveAttribute("value", "2");
  const workers = page.workers().length;
  await hide(true);
  await expect.poll(() => page.workers().length).toBe(workers - 1);
  await hide(false);
  await expect(depth).toHaveAttribute("value", "4", { timeout: 30_000 });
});

test("a position is set up by taps, a drag and typing, and played from", async ({ game, page }) => {
  await page.goto("./#/analysis");
  await game.button("Edit").click();
  const [from, to] = [await game.centreOf("q1"), await game.centreOf("i5")];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
  await game.click("a1-a1");
  await expect(game.status).toHaveText("Blue needs 10 marbles, and has 9.");
  await expect(game.button("Done")).toBeDisabled();
  await page.keyboard.type("h5\n");
  await page.getByRole("radiogroup", { name: "To move" }).getByRole("radio", { name: "Blue" }).check();
  await game.button("Done").click();
  const position = await game.position();
  expect(position).toMatch(/^\.\/22\/.*\/\.{4}2\.{5}\/\.{4}1\.{4}\/.*\/11\/\. 1$/);

  await game.button("Play from here").click();
  await expect(game.status).toContainText("Your turn");
  await expect(game.board).toHaveAttribute("data-position", position);
});

test("a review and a solved puzzle open on it", async ({ game, page }) => {
  await page.goto("./#/review?seats=human,hard&moves=n4-m8,d1-e6,m8-n4");
  await game.button("Previous move").click();
  await game.button("Analyse").click();
  await expect(page.getByRole("heading", { name: "Analysis" })).toBeVisible();
  await expect(game.board).toHaveAttribute("data-position", after("n4-m8", "d1-e6"));

  await page.goto("./#/puzzles/76");
  await expect(page.getByRole("heading", { name: "Stop the ladder" })).toBeVisible();
  const start = await game.position();
  await expect(page.getByRole("link", { name: "Analyse" })).toBeHidden();
  await game.click(answerTo(76)[0]!);
  await page.getByRole("link", { name: "Analyse" }).click();
  await expect(game.board).toHaveAttribute("data-position", start);
  await expect(game.board.locator(".arrow.hint")).toBeVisible();
});
