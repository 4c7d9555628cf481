import { expect, test, type GamePage } from "./support/fixtures";
import { goodMove, stateOf } from "./support/programs";

/** Clicks out a good move for whichever person is to move, until the game ends. Gives the winning seats. */
async function playToTheEnd(game: GamePage): Promise<number[]> {
  for (;;) {
    await expect(game.status).toContainText(/turn|win/);
    const position = await game.position();
    const { result } = stateOf({ position });
    if (result) return result.winners;
    await game.click(goodMove(position));
    await expect(game.board).not.toHaveAttribute("data-position", position);
  }
}

test("one tap starts a game against the computer, which is played to its result", async ({ page, game }) => {
  test.setTimeout(180_000);
  await page.goto("./");
  await game.button("Play").click();
  await game.setSpeed("Instant");

  expect(await playToTheEnd(game)).toEqual([1]);
  await expect(game.result).toContainText("You win!");
  await expect(game.result.getByRole("listitem").first()).toContainText("Red");
  await expect(game.moves).toHaveCount(await game.turnsPlayed());

  await game.button("Play again").click();
  await expect(game.board).toHaveAttribute("data-position", stateOf({ players: 2 }).position);
  await expect(game.result).toBeHidden();

  await page.goto("./#/games");
  await expect(game.listed("Finished")).toContainText(["You win!"]);
  await expect(page.getByRole("row", { name: "Easy computer" }).getByRole("cell")).toHaveText(["1", "0"]);
});

test("two people play a hot-seat game to its result", async ({ page, game }) => {
  test.setTimeout(180_000);
  await page.goto("./");
  await page.getByLabel("Red’s name").fill("Ada");
  await page.getByLabel("Blue’s name").fill("<b>Bo</b>");
  await page.getByLabel("Who plays Blue").selectOption("Person");
  await page.getByRole("combobox", { name: "Who starts" }).selectOption("<b>Bo</b>");
  await page.getByLabel("Speed").selectOption("Instant");
  await game.button("Play").click();
  await expect(game.status).toContainText("<b>Bo</b>’s turn");

  const winners = (await playToTheEnd(game)).map((seat) => `${["<b>Bo</b>", "Ada"][seat - 1]} wins`);
  await expect(game.result.getByRole("heading")).toHaveText(winners);
});

test("three computers finish a game on their own, and can be paused", async ({ game }) => {
  test.setTimeout(180_000);
  await game.open("seats=medium,easy,medium");
  await game.setSpeed("Instant");
  await expect(game.moves.nth(3)).toBeAttached();
  await game.button("Pause").click();
  await expect(game.status).toContainText("Paused");
  await game.button("Resume").click();
  await expect(game.result).toContainText("wins", { timeout: 150_000 });
});

for (const players of [2, 3, 4, 6]) {
  test(`${players} players start from the settings, and a round is played`, async ({ page, game }) => {
    await page.goto("./");
    await page.getByRole("radio", { name: `${players} players` }).check();
    await page.getByLabel("Who plays Blue").selectOption("Hard");
    await game.button("Play").click();
    await expect(game.board).toHaveAttribute("data-position", stateOf({ players }).position);
    await expect(game.board.locator("[data-hole]")).toHaveCount(121);
    await expect(page.getByRole("list", { name: "Players" }).getByRole("listitem")).toHaveCount(players);

    await game.click("o1-m5");
    await expect(game.moves).toHaveCount(players);
    await expect(game.status).toContainText("Your turn");
    const moves = await game.moves.allTextContents();
    await expect(game.board).toHaveAttribute("data-position", stateOf({ players, moves }).position);
  });
}

test("a computer can start, and the lone person still sits at the bottom", async ({ page, game }) => {
  await page.goto("./");
  await page.getByRole("combobox", { name: "Who starts" }).selectOption("Blue");
  await game.button("Play").click();
  await expect(game.status).toContainText("Your turn");
  expect((await game.centreOf("a1")).y).toBeGreaterThan((await game.centreOf("q1")).y);
  await game.click("c1-e5");
  await expect(game.moves.nth(1)).toHaveText("c1-e5");
});

test("the settings are remembered", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("radio", { name: "4 players" }).check();
  await page.getByLabel("Green’s name").fill("Gus");
  await page.getByLabel("Who plays Green").selectOption("Medium");
  await page.getByRole("combobox", { name: "Who starts" }).selectOption("Gus");
  await page.getByLabel("Speed").selectOption("Slow");
  await page.reload();
  await expect(page.getByRole("radio", { name: "4 players" })).toBeChecked();
  await expect(page.getByLabel("Green’s name")).toHaveValue("Gus");
  await expect(page.locator("option:checked")).toContainText(["Medium", "Gus", "Slow"]);
});
