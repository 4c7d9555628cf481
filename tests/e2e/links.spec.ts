import { expect, test } from "./support/fixtures";
import { after } from "./support/programs";

test("a link opens its game, and a reload resumes where play has got to", async ({ page, game }) => {
  await game.open("seats=human,human&moves=o1-m5");
  await game.click("c1-e5");
  await expect(game.moves).toHaveCount(2);
  await page.reload();
  await expect(game.board).toHaveAttribute("data-position", after("o1-m5", "c1-e5"));
  expect(page.url()).toContain("moves=o1-m5,c1-e5");
});

test("a broken link says what is wrong and offers a new game", async ({ page, game }) => {
  await page.goto("./#/game?seats=human,hard&moves=o1-m5,c1-i5");
  await expect(page.getByRole("alert")).toHaveText("Move 2, c1-i5: no step or chain of jumps leads from c1 to i5.");
  await page.goto("./#/game?seats=human,<img src=x>");
  await expect(page.getByRole("alert")).toContainText('"<img src=x>" is not a kind of seat');
  await game.button("Home").click();
  await expect(game.button("Play")).toBeVisible();
});

test("a link that was cut says so and offers what arrived, in the address and in Import", async ({ page, game }) => {
  await game.open("seats=human,human&moves=o1-m5,c1-e5");
  const cut = page.url().replace(",c1-e5", "");
  const paste = async () => {
    await page.goto("./#/games");
    await page.getByRole("textbox", { name: "Record or link" }).fill(`(${cut})`);
    await game.button("Import").click();
  };
  for (const arrive of [() => page.goto(cut), paste]) {
    await arrive();
    await expect(page.getByRole("alert")).toContainText("was cut short on its way, after 1 move");
    await page.getByRole("link", { name: "Open the moves that arrived" }).click();
    await expect(game.board).toHaveAttribute("data-position", after("o1-m5"));
  }
});
