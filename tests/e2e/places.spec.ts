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

test("in a room, those still racing agree to play on", async ({ visitor }) => {
  const [ann, bob] = [await visitor(), await visitor()];
  await bob.join(await ann.create(`seats=human,friend,easy,easy&name1=Ann&position=${CLOSE}`), "Bob");
  await expect(ann.lobby).toBeHidden();
  await ann.click("e5-d1");
  await ann.button("Play on for places").click();
  await expect(bob.alert).toContainText("Ann asks to play on for places.");
  await bob.button("Accept").click();
  await expect(bob.result).toBeHidden();
  await bob.click("h9-h10");
  for (const player of [ann, bob])
    await expect(player.result.getByRole("listitem")).toHaveText([/1Ann/, /2Bob/, /3Yellow/, /4Green/]);
  await expect(bob.result).toContainText("Games won: Ann 1, Bob 0");
});
