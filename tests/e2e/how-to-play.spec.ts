import { expect, test } from "./support/fixtures";
import { after } from "./support/programs";

test("How to play answers the common questions with diagrams, and leads back to the game", async ({ page, game }) => {
  await game.open("seats=human,human&moves=o1-m5,c1-e5");
  await game.button("Undo").click();
  await page.getByRole("link", { name: "Rules" }).click();
  for (const [question, mark] of [
    ["Can I jump my own marbles?", ".trail"],
    ["Can I step and then jump?", ".refused"],
    ["leaves a marble in my target?", ".marble.won >> nth=0"],
  ] as const) {
    await expect(page.locator("section", { hasText: question }).locator(mark)).toBeVisible();
  }
  await expect(page.locator("[data-position], [data-hole]")).toHaveCount(0);
  await page.reload();
  await game.button("Back to the game").click();
  await game.button("Redo").click();
  await expect(game.board).toHaveAttribute("data-position", after("o1-m5", "c1-e5"));
});
