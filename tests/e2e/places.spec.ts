import { CLOSE } from "./support/programs";
import { expect, test } from "./support/rooms";

test("the rest play on for places, through a reload, with a computer among them", async ({ visitor }) => {
  const game = await visitor();
  await game.open(`seats=human,human,easy,human&position=${CLOSE}`);
  await game.click("e5-d1");
  await game.button("Play on for places").click();
  await expect(game.result).toBeHidden();
  await game.page.reload();
  await expect(game.status).toContainText("Red finished 1st");

  await game.click("h9-h8");
  await expect(game.players.getByRole("listitem")).toContainText(["1st", "9/10", "2nd", "9/10"]);
  for (const move of ["m13-m12", "h8-h9", "m12-m13", "h9-h10"]) await game.click(move);
  await expect(game.result).toContainText("Red wins");
  await expect(game.result.getByRole("listitem")).toHaveText([/1Red/, /2Yellow/, /3Blue/, /4Green/]);
  await expect(game.button("Play on for places")).toBeHidden();
  await expect(game.moves).toHaveCount(7);
  await expect(game.board.locator(".marble")).toHaveCount(40);
});
