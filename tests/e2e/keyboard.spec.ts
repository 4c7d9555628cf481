import { expect, test } from "./support/fixtures";
import { after, goodMove, stateOf } from "./support/programs";

const LADDER = "seats=human,human&moves=n4-m8,c1-e5";

test("a whole game is played by keyboard, with the longest advance each turn or a typed move", async ({
  page,
  game,
}) => {
  test.setTimeout(180_000);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("./#/rules");
  await game.button("Home").press("Enter");
  await game.button("Options").press("Enter");
  await page.getByLabel("Speed").press("End");
  await game.press("Escape");
  await game.door("Play the computer").press("Enter");
  await game.button("Play").press("Enter");
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
  await game.press("Tab");
  const turns = [
    () => game.press(".", "Enter", ".", "Enter"),
    (position: string) => page.keyboard.type(`${goodMove(position)}\n`),
  ];
  for (let turn = 0, position = await game.position(); !stateOf({ position }).result; turn++) {
    await turns[Number(turn >= 6)]!(position);
    await expect(game.board).not.toHaveAttribute("data-position", position);
    await expect(game.status).toContainText(/turn|win/);
    position = await game.position();
  }
  await expect(game.result).toBeVisible();
  await game.press("x", "Enter");
  await expect(game.board).toHaveAttribute("data-position", stateOf({ players: 2 }).position);
  await expect(game.board.locator(":focus")).toBeVisible();
});

test("the arrows move among the holes as they are seen", async ({ game }) => {
  await game.open("seats=human,human");
  await game.hole("i5").focus();
  for (const [key, hole] of [
    ["Right", "i6"],
    ["Up", "h7"],
    ["Up", "g7"],
    ["Down", "h7"],
    ["Left", "h6"],
  ] as const) {
    await game.press(`Arrow${key}`);
    await expect(game.hole(hole)).toBeFocused();
  }
  await game.press(...Array<string>(9).fill("ArrowUp"));
  await expect(game.hole("a1")).toBeFocused();

  await game.open("seats=easy,human");
  await expect(game.status).toContainText("Your turn");
  await game.hole("i5").focus();
  await game.press("ArrowRight");
  await expect(game.hole("i4"), "on a board that is turned").toBeFocused();
});

test("marbles and landings are gone round with the longest advance first", async ({ game }) => {
  await game.open(LADDER);
  for (const [keys, hole] of [
    [".", "p2"],
    [".", "n2"],
    [",", "p2"],
    ["Enter .", "l7"],
    [".", "n4"],
    [".", "l7"],
  ] as const) {
    await game.press(...keys.split(" "));
    await expect(game.hole(hole)).toBeFocused();
  }
  await game.press("Escape");
  await expect.poll(game.landings).toBe(0);
});

test("a chain is built, taken back and confirmed by keyboard", async ({ game }) => {
  await game.open(LADDER);
  await game.setOption("Confirm each move");
  await game.hole("p2").press("Space");
  await game.press(".", "Enter", "Backspace");
  await expect(game.hole("n4")).toBeFocused();
  await game.press("Enter");
  await expect(game.moves.last()).toHaveText("p2-n4");
  await game.press("u");
  await expect(game.moves).toHaveCount(2);
  await game.press("y");
  await expect(game.moves).toHaveCount(3);
});

test("a typed move that is refused says why, and stays to be put right", async ({ page, game }) => {
  await game.open("seats=human,human");
  await page.keyboard.type("o1 i5\n");
  await expect(game.status).toContainText("No step or chain of jumps leads from o1 to i5.");
  await expect(page.getByRole("textbox", { name: "Type a move" })).toHaveValue("o1 i5");
  await page.keyboard.type("O1m5\n");
  await expect(game.board).toHaveAttribute("data-position", after("o1-m5"));
});

test("a question mark lists the keys, and letter keys can be switched off", async ({ page, game }) => {
  await game.open(LADDER);
  await game.press(".", "?");
  await expect(page.getByRole("dialog", { name: "Keys" })).toContainText("Where are my marbles?");
  await game.press("u", "Escape");
  await expect(game.hole("p2")).toBeFocused();
  await game.setOption("Letter keys", false);
  await game.press("u");
  await game.click("p2-l7");
  await expect(game.moves).toHaveCount(3);
});

test("every stop of Tab shows that it has the focus", async ({ page, game }) => {
  await game.open(LADDER);
  const stops = [];
  for (let stop = 0; stop < 15; stop++) {
    await game.press("Tab");
    const focused = page.locator(":focus");
    const box = (await focused.boundingBox())!;
    expect(Math.min(box.width, box.height)).toBeGreaterThan(24);
    const clip = { x: box.x - 5, y: box.y - 5, width: box.width + 10, height: box.height + 10 };
    const look = () => page.screenshot({ clip, animations: "disabled" });
    const ringed = await look();
    const style = await page.addStyleTag({
      content: ":focus-visible { outline: none !important; stroke: none !important }",
    });
    expect(ringed.equals(await look())).toBe(false);
    await style.evaluate((style: Element) => style.remove());
    stops.push(await focused.evaluate((element) => element.ariaLabel ?? element.textContent));
  }
  expect(stops.join("|")).toBe(
    "p2, Red’s marble, in Blue’s target|Type a move|Repeat|Where are my marbles|Who is ahead|" +
      "Previous move|Moves|Next move|Undo|Hint|Share|Options|Rules|New game|Home",
  );
});

test("the holes show their names while a move is typed", async ({ game, page }) => {
  await game.open("seats=human,human");
  const name = game.board.getByText("m5", { exact: true });
  await expect(name).toHaveCount(0);
  await page.keyboard.type("o1");
  const [box, hole] = [(await name.boundingBox())!, await game.centreOf("m5")];
  expect(Math.hypot(box.x + box.width / 2 - hole.x, box.y + box.height / 2 - hole.y)).toBeLessThan(5);
  await page.keyboard.type("m5\n");
  await expect(game.moves).toHaveCount(1);
  await expect(name).toHaveCount(0);
});

test("shortcuts work on a Russian layout, and an input method keeps its Escape", async ({ page, game }) => {
  await game.open("seats=human,human&moves=o1-m5");
  await page.locator("h1").dispatchEvent("keydown", { key: "г", code: "KeyU" });
  await expect.poll(() => game.turnsPlayed()).toBe(0);

  const field = page.getByRole("textbox", { name: "Type a move" });
  await game.press("o", "1");
  await field.dispatchEvent("keydown", { key: "Escape", isComposing: true });
  await expect(field).toHaveValue("o1");
  await game.press("Escape");
  await expect(field).toHaveValue("");
});

test("Enter goes from name to name, and then to Play", async ({ page, game }) => {
  await page.goto("./#/new/device");
  await page.getByLabel("Red’s name").pressSequentially("Mary Ann\n");
  await expect(page.getByLabel("Blue’s name")).toBeFocused();
  await game.press("Enter");
  await expect(game.button("Play")).toBeFocused();
  await game.press("Enter");
  await expect(page.getByRole("list", { name: "Players" })).toContainText("Mary Ann");
});
