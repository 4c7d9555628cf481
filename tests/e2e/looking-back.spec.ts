import { expect, test } from "./support/fixtures";
import { after } from "./support/programs";

const MOVES = ["o1-m5", "c1-e5", "o3-m9"];

test("a past move, the arrows and the keys show a position, and the game stays as it is", async ({ page, game }) => {
  const expectShown = (count: number): Promise<void> =>
    expect(game.board).toHaveAttribute("data-position", after(...MOVES.slice(0, count)));
  await game.open(`seats=human,human&moves=${MOVES.join()}`);
  const address = page.url();
  await game.moves.first().click();
  await expectShown(1);
  await expect(game.moves.first()).toHaveAttribute("aria-current", "step");
  await game.button("Next move").click();
  await expectShown(2);
  await game.button("Back to the game").click();
  await expectShown(3);
  await expect(game.button("Back to the game")).toBeHidden();

  await game.press("PageUp", "PageUp", "PageUp", "PageDown");
  await expectShown(1);
  await game.press("Escape");
  await expectShown(3);

  await page.getByRole("list", { name: "Moves" }).focus();
  await game.press("Home", "ArrowRight");
  await expectShown(1);
  await game.press("End");
  await expectShown(3);
  await expect(page).toHaveURL(address);
});

test("pointing at a move's name draws it as an arrow", async ({ page, game }) => {
  const arrow = game.board.locator(".arrow [marker-end]");
  await game.open(`seats=human,human&moves=${MOVES.join()}`);
  await game.moves.nth(1).hover();
  const [box, from, to] = [await arrow.boundingBox(), await game.centreOf("c1"), await game.centreOf("e5")];
  expect(box && box.y <= from.y && box.y + box.height >= to.y && box.height < 2 * (to.y - from.y)).toBe(true);
  await page.mouse.move(0, 0);
  await expect(arrow).toHaveCount(0);
});

test("coordinates are off in a game and on in a review, until they are switched", async ({ page, game }) => {
  const names = game.board.locator(".names text");
  await game.open(`seats=human,human&moves=${MOVES.join()}`);
  await expect(names).toHaveCount(0);
  await game.setOption("Coordinates");
  await expect(names).toHaveCount(121);
  await game.setOption("Coordinates", false);
  await page.goto(`./#/review?seats=human,human&moves=${MOVES.join()}`);
  await expect(names).toHaveCount(121);
  await page.getByRole("switch", { name: "Coordinates" }).uncheck();
  await expect(names).toHaveCount(0);
});

test("on a table the arrows are behind Menu", async ({ game }) => {
  await game.open(`seats=human,human&moves=${MOVES.join()}`);
  await game.setOption("Table mode");
  await game.page.reload();
  await expect(game.button("Menu")).toBeVisible();
  await expect(game.button("Previous move")).toBeHidden();
  await game.button("Menu").click();
  await game.button("Previous move").click();
  await expect(game.board).toHaveAttribute("data-position", after(...MOVES.slice(0, 2)));
});
