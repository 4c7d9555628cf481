import jsqr from "jsqr";
import { PNG } from "pngjs";
import { ONE_TO_GO, after, goodMove, stateOf } from "./support/programs";
import { Wire, expect, test } from "./support/rooms";

test("two profiles play on through a reload, a dropped socket and a killed relay", async ({ visitor, relay }) => {
  const [ann, bob] = [await visitor(), await visitor()];
  const wire = await Wire.into(bob.page);
  await ann.page.goto("./");
  await ann.door("Invite friends").click();
  await ann.page.getByRole("textbox", { name: "Your name" }).fill("Ann");
  await ann.button("Get the link").click();
  await bob.join(await ann.lobby.getByRole("textbox", { name: "Link to this room" }).inputValue(), "Bob");
  await expect(ann.lobby).toBeHidden();

  const before: Record<number, () => unknown> = {
    4: () => ann.page.reload(),
    9: () => (wire.losing = "answers"),
    14: async () => {
      await relay.kill("SIGKILL");
      await expect(ann.status).toContainText("Reconnecting");
    },
  };
  const afterwards: Record<number, () => unknown> = { 9: () => wire.cut(), 14: () => relay.run() };
  const moves: string[] = [];
  let state = stateOf({ players: 2 });
  for (let turn = 0; turn < 16; turn++) {
    await before[turn]?.();
    const mover = [ann, bob][turn % 2]!;
    await expect(mover.status).toContainText("Your turn");
    moves.push(goodMove(state.position));
    await mover.click(moves[turn]!);
    await afterwards[turn]?.();
    state = stateOf({ players: 2, moves });
    for (const player of [ann, bob]) await expect(player.board).toHaveAttribute("data-position", state.position);
  }

  await expect(bob.moves).toHaveText(moves);
  expect(await relay.metric("entries_total")).toBe(moves.length - 14);
});

test("the lobby's link can be copied, shared and scanned", async ({ visitor }) => {
  const ann = await visitor();
  await ann.page.context().grantPermissions(["clipboard-read"]);
  await ann.page.addInitScript(() => {
    navigator.share = (data) => Promise.resolve(void (document.body.dataset.shared = data?.url));
  });
  const link = await ann.create("seats=human,friend");
  expect(link).toMatch(/#\/room\/[0-9a-f]{32}$/);

  await ann.button("Copy link").click();
  await expect(ann.button("Copied")).toBeVisible();
  expect(await ann.page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  await ann.button("Share").click();
  await expect(ann.page.locator("body")).toHaveAttribute("data-shared", link);
  const picture = PNG.sync.read(await ann.page.getByRole("img", { name: "QR code" }).screenshot());
  expect(jsqr(new Uint8ClampedArray(picture.data), picture.width, picture.height)?.data).toBe(link);
});

test("a mixed table: two here, a friend, a computer from the host, and a watcher", async ({ visitor }) => {
  const [ann, bob, watcher] = [await visitor(), await visitor(), await visitor()];
  const link = await ann.create("seats=human,friend,friend,friend&name1=Ann");
  await ann.changeSeat("Blue", "Someone on this device");
  await ann.changeSeat("Green", "Easy computer");
  await bob.page.goto(link);
  await expect(bob.lobby).toContainText("4 players · standard rules · Ann starts");
  await expect(bob.lobby.getByRole("listitem")).toContainText([
    "AnnOnline",
    "BlueOnline",
    "Open seat",
    "Easy computer",
  ]);
  await bob.join(link, "<img src=x>");
  await watcher.page.goto(link);
  await expect(watcher.lobby).toContainText("Every seat is taken");
  await watcher.button("Watch").click();

  // Seat 3 starts at the top of the board as it is named.
  expect((await bob.centreOf("a1")).y).toBeGreaterThan((await bob.centreOf("q1")).y);
  expect((await ann.centreOf("a1")).y).toBeLessThan((await ann.centreOf("q1")).y);
  await expect(ann.page).toHaveTitle(/Your turn/);
  for (const [turn, mover] of [ann, ann, bob].entries()) {
    await expect(mover.board).toHaveAttribute("data-position", new RegExp(` ${turn}$`));
    await expect(mover.page).toHaveTitle(/Your turn/);
    await mover.click(goodMove(await mover.position()));
  }
  await expect(watcher.moves).toHaveCount(4);
  await expect(bob.page).toHaveTitle("Chinese Checkers");
  await watcher.click("n1");
  await expect(watcher.status).toContainText("You are watching");
  await expect(watcher.players).toContainText("<img src=x>");
  await ann.button("Room").click();
  await expect(ann.lobby).toContainText("Connected · 1 watching");
});

test("a takeback, a resignation and a rematch", async ({ visitor }) => {
  const [ann, bob] = [await visitor(), await visitor()];
  await bob.join(await ann.create("seats=human,friend&name1=Ann&moves=o1-m5,c1-e5"), "Bob");
  await ann.button("Undo").click();
  await expect(bob.alert).toContainText("Ann asks to take back their o1-m5 and your c1-e5.");
  await bob.button("Decline").click();
  await expect(ann.status).toContainText("Bob declined.");
  await ann.button("Undo").click();
  await bob.button("Accept").click();
  await expect(ann.board).toHaveAttribute("data-position", after());

  await bob.button("Resign").click();
  await bob.button("Yes, resign").click();
  await expect(ann.result).toContainText("You win!Games won: Ann 1, Bob 0Bob resigned.");
  await ann.result.getByRole("button", { name: "See the board" }).click();
  await bob.button("Rematch").click();
  await ann.button("Accept").click();
  await expect(bob.status).toContainText("Your turn");
  await bob.click("o1-m5");
  await expect(ann.board).toHaveAttribute("data-position", after("o1-m5"));
  expect((await ann.centreOf("a1")).y).toBeGreaterThan((await ann.centreOf("q1")).y);
});

test("a room waits behind the rules page, and is left with its socket", async ({ visitor }) => {
  const [ann, bob] = [await visitor(), await visitor()];
  const link = await ann.create("seats=friend,human&name2=Ann");
  await bob.join(link, "Bob");
  await ann.page.getByRole("link", { name: "Rules" }).click();
  await ann.page.reload();
  await bob.click("o1-m5");
  await expect(ann.page).toHaveTitle(/Your turn/);
  await ann.button("Back to the game").click();
  await expect(ann.page).toHaveURL(link);

  await ann.leave();
  await expect(bob.status).toContainText("Ann is away");
});

test("on a phone a question is not hidden by the lobby, and a double tap does not answer it", async ({ visitor }) => {
  const [ann, bob] = [await visitor(), await visitor()];
  for (const { page } of [ann, bob]) await page.setViewportSize({ width: 360, height: 640 });
  await bob.join(await ann.create("seats=human,friend,friend&name1=Ann&moves=o1-m5"), "Bob");
  await expect(bob.lobby).toBeVisible();
  await ann.button("Undo").click({ trial: true });

  // Stops the page's animations, so that the second tap is always a quick one.
  const devtools = await ann.page.context().newCDPSession(ann.page);
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await ann.button("Undo").click();
  const withdraw = (await ann.button("Withdraw").boundingBox())!;
  await ann.page.mouse.click(withdraw.x + withdraw.width / 2, withdraw.y + withdraw.height / 2);
  await bob.button("Accept").click();
  await expect(ann.moves).toHaveCount(0);
});

test("a question that closes the lobby closes its dialog too", async ({ visitor }) => {
  const [ann, bob] = [await visitor(), await visitor()];
  await bob.join(await ann.create("seats=human,friend&moves=o1-m5,c1-e5"), "Bob");
  await expect(ann.lobby).toBeHidden();
  await ann.button("Room").click();
  await ann.changeSeat("Blue", "Free the seat for another device");
  await expect(ann.page.getByRole("dialog")).toContainText("Bob will only watch");
  await bob.button("Undo").click();
  await ann.button("Accept").click();
  await expect(bob.moves).toHaveCount(1);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test("an offer leaves Confirm uncovered", async ({ visitor }) => {
    const [ann, bob] = [await visitor(), await visitor()];
    await bob.join(await ann.create("seats=human,friend"), "Bob");
    await bob.setOption("Confirm each move");
    await ann.click("o1-m5");
    await expect(bob.status).toContainText("Your turn");
    await bob.click("c1-e5");
    await ann.button("Undo").click();
    await expect(bob.button("Accept")).toBeVisible();
    await bob.button("Confirm").click();
    await expect(ann.board).toHaveAttribute("data-position", after("o1-m5", "c1-e5"));
  });
});

test("a request reaches a player in Review", async ({ visitor }) => {
  const [ann, bob] = [await visitor(), await visitor()];
  await bob.join(await ann.create(`seats=human,friend&position=${ONE_TO_GO}`), "Bob");
  await ann.click("e5-d1");
  await bob.result.getByRole("link", { name: "Review" }).click();
  await ann.button("Rematch").click();
  await bob.button("Decline").click();
  await expect(ann.status).toContainText("Bob declined.");

  await ann.button("Room").click();
  await ann.press("Escape");
  await expect(ann.lobby).toBeHidden();
  await expect(ann.result, "one Escape puts one card away").toBeVisible();

  await ann.button("Rematch").click();
  await bob.button("Accept").click();
  await expect(bob.status).toContainText("Your turn");
});

test("Join asks which seat, and the host's name is kept for the next room", async ({ visitor }) => {
  const [ann, cat] = [await visitor(), await visitor()];
  const link = await ann.create("seats=human,friend,friend&name2=Bob&name3=Cat&moves=o1-m5");
  await ann.page.getByLabel("Red’s name").pressSequentially("Ann\n");
  await cat.page.goto(link);
  await cat.button("Join").click();
  await expect(cat.alert).toContainText("Which seat is yours?");
  await cat.lobby.getByRole("listitem").filter({ hasText: "Cat" }).getByRole("button", { name: "Sit here" }).click();
  await expect(cat.players.getByRole("listitem")).toContainText(["Ann", "BobOpen seat", "CatYou"]);
  await ann.leave();
  await ann.door("Invite friends").click();
  await expect(ann.page.getByLabel("Your name")).toHaveValue("Ann");
});

test("alone with computers, a player goes on from a new device", async ({ visitor }) => {
  const [old, fresh] = [await visitor(), await visitor()];
  const link = await old.create("seats=human,easy&moves=o1-m5,c1-e5");
  await old.page.close();
  await fresh.page.goto(link);
  await expect(fresh.lobby).toContainText("no player is connected");
  await fresh.button("Play on this device").click();
  await expect(fresh.status).toContainText("Your turn");
  await expect(fresh.moves).toHaveCount(2);
});
