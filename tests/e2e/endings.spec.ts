import { expect, test } from "./support/fixtures";

test("the limit is counted down to a shared win, which can be put aside and undone", async ({ page, game }) => {
  const rows =
    "1/11/111/.111/............./............/.........../........../2...1..../" +
    "........../.........../............/............./.222/222/22/2";
  await game.open(`seats=human,human&position=${rows}%20599`);
  await expect(page.getByText("Turn 300 of 300")).toBeVisible();
  await expect(page.getByRole("list", { name: "Players" }).getByRole("listitem")).toContainText(["9/10", "9/10"]);
  await game.click("i1-i2");
  await expect(game.result).toContainText("Red and Blue share the win");
  await expect(game.result).toContainText("limit of 300 turns");

  await game.button("See the board").click();
  await expect(game.result).toBeHidden();
  await game.button("Result").click();
  await expect(game.result).toBeVisible();
  await game.button("Undo").click();
  await expect(game.result).toBeHidden();
  await expect(game.status).toContainText("Blue’s turn");
});
