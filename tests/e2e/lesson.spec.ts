import { expect, test } from "./support/fixtures";

const MOVES = ["n2-m7", "j5-h6", "m7-g5", "k5-j5", "j5-h6", "f4-d1"];

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("a child is offered the lesson, is helped after a miss, and ends in a game against Easy", async ({
    game,
    page,
  }) => {
    await page.goto("./");
    await expect(game.button("Play")).toBeInViewport({ ratio: 1 });
    await page.getByRole("link", { name: "New to the game?" }).tap();
    await expect(page.getByRole("heading", { name: "Take a step 1 of 6" })).toBeVisible();
    const start = await game.position();
    await game.tap("n1-m5");
    await expect(game.status).toContainText("Not that one");
    await expect(game.board).toHaveAttribute("data-position", start);
    await expect(game.board.locator(".hint .casing")).toHaveAttribute("d", /Q/);
    await expect(game.button("Next")).toBeHidden();

    for (const [index, move] of MOVES.entries()) {
      await expect(page.getByRole("heading", { name: `${index + 1} of 6` })).toBeVisible();
      await game.tap(move);
      const onward = game.button(index < 5 ? "Next" : "Play against Easy");
      await expect(onward).toBeInViewport();
      await onward.tap();
    }
    await expect(page).toHaveURL(/#\/game\?seats=human,easy$/);
    await game.tap("o1-m5");
    await expect(game.moves).toHaveCount(2);
    await game.leave();
    await expect(page.getByRole("link", { name: "New to the game?" })).toBeHidden();
  });

  test("a chain is tapped hop by hop, and waits at its end if moves are confirmed", async ({ game, page }) => {
    await game.open("seats=human,human");
    await game.setOption("Confirm each move");
    await page.goto("./#/learn/3");
    await expect(game.status).toHaveText("Your move.");
    await game.tap("m7-k5-i5-g5");
    await expect(game.button("Confirm")).toBeInViewport({ ratio: 1 });
    await game.button("Confirm").tap();
    await expect(game.status).toContainText("Three jumps in one turn!");
    await expect(game.button("Confirm")).toBeHidden();
  });
});

test("the offer can be turned down for good", async ({ game, page }) => {
  await page.goto("./");
  await game.button("No lesson, thanks").click();
  await page.reload();
  await expect(page.getByRole("link", { name: "Lesson" })).toBeVisible();
  await expect(page.getByRole("link", { name: "New to the game?" })).toBeHidden();
});

test("the lesson can be taken by keyboard and by ear", async ({ game, page }) => {
  await page.goto("./#/learn");
  await expect(game.spoken.last()).toHaveText("Your move. The ringed marble is on n2.");
  for (const move of MOVES) {
    await expect(page.locator(".brief")).toContainText(`The move is ${move.split("-")[0]}`);
    await page.keyboard.type(`${move}\n`);
    await expect(page.locator(".onward")).toBeFocused();
    await expect(game.spoken.last()).toHaveText(await game.status.innerText());
    await game.press("Enter");
  }
  await expect(game.status).toContainText("Your turn");
});

test("a move that is begun before the next chapter is drawn is kept", async ({ game, page }) => {
  await page.clock.install();
  await page.goto("./#/learn");
  await game.click(MOVES[0]!);
  await expect(page.locator(".onward")).toBeFocused();
  // No frame comes while the clock stands.
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
  await game.press("Enter");
  await page.keyboard.type("j5");
  await page.clock.runFor(100);
  const field = page.getByRole("textbox", { name: "Type a move" });
  await expect(field).toBeFocused();
  await expect(field).toHaveValue("j5");
});

test("each tip plays its example, and then lets me find it", async ({ game, page }) => {
  await page.goto("./");
  await page.getByRole("link", { name: "Tips" }).click();
  const tips = page.getByRole("navigation", { name: "Tips" }).getByRole("link");
  await expect(tips).toHaveCount(7);
  for (let index = 0; index < 7; index++) {
    await expect(tips.nth(index)).toHaveAttribute("aria-current", "page");
    const start = await game.position();
    await game.button("Watch").click();
    await expect(game.board).not.toHaveAttribute("data-position", start);
    const told = await game.spoken
      .filter({ hasText: /^(1 of \d: )?Red / })
      .last()
      .innerText();
    const [, from, to] = /from (\w+) to (\w+)/.exec(told)!;
    await game.button("Try it").click();
    await expect(game.board).toHaveAttribute("data-position", start);
    await game.click(`${from}-${to}`);
    await expect(game.status).toHaveClass(/good/);
    await expect(page.locator(".onward")).toBeFocused();
    await game.press("Enter");
  }
  await expect(page.getByRole("heading", { name: "Puzzle of the day" })).toBeVisible();
});
