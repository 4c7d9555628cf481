import { expect, test } from "./support/fixtures";
import { after } from "./support/programs";
import { gameWithASlip } from "./support/study";

const MOVES = gameWithASlip();
const GAME = `seats=human,hard&moves=${MOVES.join()}`;

test("a finished game is stepped through by buttons, keys, the list and the graph", async ({ game, page }) => {
  await game.open(GAME);
  await game.result.getByRole("link", { name: "Review" }).click();
  await game.button("Cancel").click();
  await expect(page.getByText("Analysis stopped.")).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(1);

  const expectAt = (count: number) =>
    expect(game.board).toHaveAttribute("data-position", after(...MOVES.slice(0, count)));
  await game.button("Previous move").click();
  await expectAt(MOVES.length - 1);
  await game.press("Home", "ArrowRight", "ArrowRight", "ArrowLeft");
  await expectAt(1);
  await expect(game.spoken.last()).toHaveText("Turn 1: You stepped from n4 to m8.");
  await game.moves.nth(5).click();
  await expectAt(6);
  await expect(game.moves.nth(5)).toHaveAttribute("aria-current", "step");
  await page.locator(".plot").click({ position: { x: 0.5, y: 20 } });
  await expectAt(0);

  await game.press("End");
  await game.button("Back to the game").click();
  await expect(game.result).toBeVisible();
});

test("my costliest move is shown beside a better one, which I try and play on from", async ({ game, page }) => {
  await page.goto(`./#/review?seats=human,hard&moves=${MOVES.slice(0, 12).join()}`);
  await expect(game.spoken.last()).toHaveText("The analysis is done.", { timeout: 45_000 });
  await expect(page.getByRole("region", { name: "The race" })).toContainText("led from turn");
  const worst = game.listed("Costliest moves").first();
  await expect(worst).toContainText(/Turn 2: m8-n4 cost [12]\.\d moves/);
  const better = /Better: (\S+)/.exec(await worst.innerText())![1]!;
  await worst.getByRole("button").first().click();
  await expect(game.board.locator(".arrow.hint")).toBeVisible();

  await game.button("Try again from turn 2").click();
  await expect(game.board.locator(".arrow.hint")).toBeHidden();
  await game.click("m8-m9");
  await expect(game.status).toContainText(/m8-m9 costs .* The game’s move cost/);
  await game.button("Try another").click();
  await game.click(better);
  await expect(game.status).toHaveClass(/good/);
  await game.button("Play on from here").click();
  await expect(page).toHaveURL(/#\/game\?/);
  await expect(game.moves).toHaveCount(4);
});

test("a mistake is tapped on the race, its better line plays, and the analysis is kept", async ({ game, page }) => {
  await page.goto(`./#/review?seats=human,hard&moves=${MOVES.slice(0, 12).join()}`);
  await expect(game.spoken.last()).toHaveText("The analysis is done.", { timeout: 45_000 });
  await page.route("**/worker-loader.js", (route) => route.abort());
  await page.reload();
  await expect(page.getByRole("group", { name: "Accuracy" })).toContainText(/Red \d+%Blue \d+%/);
  await expect(game.moves.nth(2)).toHaveAccessibleName(/m8-n4 (Blunder|Mistake)/);
  await page.getByRole("region", { name: "The race" }).getByRole("button", { name: "m8-n4" }).click();
  await expect(game.status).toContainText("It went backwards.");
  await game.button("Better line").click();
  await expect(game.status).toContainText("5 of 5", { timeout: 15_000 });

  await game.button("Try again").click();
  await expect(page.getByRole("main").getByText("Better: ").filter({ visible: true })).toHaveCount(0);
  await game.button("Show answer").click();
  await expect(game.board.locator(".arrow.hint")).toBeVisible();
});

test("a saved game is reviewed from My games", async ({ game, page }) => {
  await game.open("seats=human,human&moves=n4-m8,d1-e6");
  await game.click("m8-n4");
  await page.goto("./#/games");
  await page.getByRole("link", { name: "Review: Red, Blue" }).click();
  await expect(game.listed("Costliest moves")).toContainText("m8-n4");
  await page.getByRole("combobox", { name: "Whose moves" }).selectOption("Blue");
  await expect(page.getByText("No move cost a quarter")).toBeVisible();
});

test("on a phone the answer to a try is in sight, and the keys are listed", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("./#/review?seats=human,hard&moves=n4-m8,d1-e6,m8-n4");
  await game.button("Try again from turn 2").click();
  await game.click("m8-m9");
  await expect(game.status).toContainText("m8-m9 costs");
  await expect(game.status).toBeInViewport({ ratio: 1 });
  await game.button("Try another").press("Enter");
  await expect(game.board.locator(":focus")).toHaveCount(1);
  await game.press("?");
  await expect(page.getByRole("dialog", { name: "Keys" })).toContainText("In a review");
});

test("a device whose clock runs away lists the same mistakes", async ({ context, game, page }) => {
  const analyse = async () => {
    await page.goto(`./#/review?seats=human,hard&moves=${MOVES.slice(0, 12).join()}`);
    await expect(game.spoken.last()).toHaveText("The analysis is done.", { timeout: 45_000 });
    return game.listed("Costliest moves").allInnerTexts();
  };
  const mistakes = await analyse();
  expect(mistakes).not.toEqual([]);

  // To the worker, a second passes whenever it looks, as on a device that is very busy.
  await context.route("**/worker-loader.js", async (route) => {
    const response = await route.fetch();
    const body = `{ let ms = 0; performance.now = () => (ms += 1000); }\n${await response.text()}`;
    await route.fulfill({ response, body });
  });
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  expect(await analyse()).toEqual(mistakes);
});
