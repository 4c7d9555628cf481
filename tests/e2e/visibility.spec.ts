import type { Page } from "@playwright/test";
import { SEALED, SIX_WITH_ONE_TO_GO } from "./support/programs";
import { Wire, expect, test } from "./support/rooms";
import { gameWithASlip } from "./support/study";
import { SCREENS, outOfSight } from "./support/visibility";

/** As long as a name may be. The second is also as wide, and has nowhere to break. */
const NAMES = ["Maximiliane Schubert", "W".repeat(20), "Wolfeschlegelsteiner", "Anna-Magdalena Weber"] as const;
const NAMED = NAMES.map((name, seat) => `name${seat + 1}=${encodeURIComponent(name)}`).join("&");
const HOUSE_RULES = "rules=long-jumps,no-resting";

/** Waits for `landmark`, then tries every screen. */
async function expectInSight(page: Page, landmark: string, unscrolled?: string): Promise<void> {
  await expect(page.getByText(landmark).filter({ visible: true }).first()).toBeVisible();
  expect.soft(await outOfSight(page, unscrolled), landmark).toEqual([]);
}

test("a game's panels, cards and dialogs are in sight on every screen", async ({ visitor }) => {
  const game = await visitor();
  const { page } = game;
  await game.open("seats=human,medium");
  await expectInSight(page, "Pick a marble");
  await game.open(`seats=human,human&${HOUSE_RULES}&name1=${NAMES[1]}&position=${SEALED}&moves=e5-d1`);
  await expectInSight(page, "Understood");
  await game.open(`seats=human,human,human,human,medium,medium&${NAMED}`);
  await game.click("o1-m5");
  await game.click("j1-i5");
  await expectInSight(page, "No step or chain");
  await game.button("Previous move").click();
  await expectInSight(page, "Back to the game");
  await game.button("Back to the game").click();
  for (const [opener, landmark] of [
    ["Share", "Link to this game"],
    ["Options", "Letter keys"],
  ] as const) {
    await game.button(opener).click();
    await expectInSight(page, landmark, ".sheet header");
    await game.button("Close").click();
  }
  await game.press("?");
  await expectInSight(page, "On the board");
  await game.button("Close").click();
  await page.locator("#update").evaluate((offer: HTMLElement) => (offer.hidden = false));
  await expectInSight(page, "A new version is ready");
});

test("a result for six, and table mode's plates, are in sight on every screen", async ({ visitor }) => {
  const game = await visitor();
  await game.open(`seats=${Array(6).fill("human").join()}&${NAMED}&position=${SIX_WITH_ONE_TO_GO}`);
  await game.click("e5-d1");
  await expectInSight(game.page, "Play on for places");
  await game.setOption("Table mode");
  await expectInSight(game.page, "Winner!");
  await game.press("u");
  await expectInSight(game.page, "Your turn. Pick");
});

test("the lobby is in sight on every screen, to host, guest and watcher", async ({ visitor }) => {
  const [ann, bob] = [await visitor(), await visitor()];
  const wire = await Wire.into(ann.page);
  const link = await ann.create(`seats=friend,human,human,human,medium,medium&${NAMED}&${HOUSE_RULES}`);
  await expectInSight(ann.page, "Copy link", ".invitation .button");
  await bob.page.goto(link);
  await expectInSight(bob.page, "Open seat");
  await ann.changeSeat("Red", "Someone on this device");
  await expect(bob.lobby).toBeHidden();
  await bob.button("Room").click();
  await expectInSight(bob.page, "Every seat is taken");
  await ann.button("Room").click();
  await ann.page.routeWebSocket(/\/ws\//, (socket) => socket.close());
  await wire.cut();
  await expectInSight(ann.page, "Reconnecting");
});

test("a room's questions and notices are in sight on every screen", async ({ visitor }) => {
  const [ann, bob] = [await visitor(), await visitor()];
  const seats = "seats=human,friend,human,human,human,human";
  await bob.join(await ann.create(`${seats}&${NAMED}&position=${SIX_WITH_ONE_TO_GO}`), NAMES[1]);
  await expect(ann.lobby).toBeHidden();
  await ann.click("e5-d1");
  await ann.button("Rematch").click();
  await expectInSight(ann.page, "Withdraw");
  await expectInSight(bob.page, "Accept");
  await bob.button("Decline").click();
  await expectInSight(ann.page, "declined");
});

test("a takeback, and the wait for an absent player, are in sight on every screen", async ({ visitor }) => {
  const [ann, bob] = [await visitor(), await visitor()];
  await ann.page.clock.install();
  const round = "moves=o1-m5,j1-j2,h1-h2,d2-e6,h10-h9";
  await bob.join(await ann.create(`seats=human,friend,human,human,human,human&${NAMED}&${round}`), NAMES[1]);
  await bob.button("Undo").click();
  await expectInSight(ann.page, "Accept");
  await ann.button("Decline").click();
  await expectInSight(bob.page, "declined");
  await bob.button("Resign").click();
  await expectInSight(bob.page, "Resign?");
  await bob.page.goto("about:blank");
  await ann.button("Undo").click();
  await expect(ann.players).toContainText("Away");
  await ann.page.clock.fastForward(8000);
  await expect(ann.button("Wait")).toBeVisible();
  await expectInSight(ann.page, "is away");
});

test("the other pages are in sight on every screen", async ({ visitor }) => {
  const game = await visitor();
  const { page } = game;
  await game.open(`seats=${Array(6).fill("human").join()}&${NAMED}`);
  await game.click("o1-m5");
  await game.leave();
  await expectInSight(page, "Continue", ".quick-start .primary");
  await game.door("Play on this device").click();
  await page.getByRole("radio", { name: "6 players" }).check();
  await expectInSight(page, "Who starts", ".setup .primary");
  await page.getByRole("button", { name: "House rules" }).click();
  await expectInSight(page, "Any mix works");
  for (const [path, landmark] of [
    ["games", "Import"],
    ["rules", "The small print"],
    ["learn", "Your move."],
    ["tips/ladders", "Try it"],
    ["puzzles", "Puzzle of the day"],
    ["puzzles/2", "3 moves left."],
    ["ladder", "No rating yet"],
    ["analysis?moves=n4-m8,d1-e6,m8-n4", "Blue leads by"],
    ["nowhere", "This link does not work"],
  ] as const) {
    await page.goto(`./#/${path}`);
    await expectInSight(page, landmark);
  }
});

test("the way back to a game is in sight on every screen", async ({ visitor }) => {
  const game = await visitor();
  const link = "seats=human,human&moves=o1-m5";
  await game.open(link);
  for (const [path, landmark] of [
    [`review?${link}`, "Costliest moves"],
    ["learn", "Your move."],
    ["tips/ladders", "Try it"],
    ["rules", "The small print"],
    ["puzzles", "Puzzle of the day"],
    ["games", "Import"],
  ] as const) {
    await game.page.goto(`./#/${path}`);
    await expect(game.page.locator("header .button")).toBeVisible();
    await expectInSight(game.page, landmark);
  }
});

test("a review shows its costliest move without scrolling", async ({ visitor }) => {
  const game = await visitor();
  await game.page.goto(`./#/review?seats=human,hard&moves=${gameWithASlip().join()}`);
  await expect(game.spoken.last()).toHaveText("The analysis is done.", { timeout: 45_000 });
  const roomy = SCREENS.filter(({ width, height }) => Math.max(width, height) >= 640);
  expect(await outOfSight(game.page, ".mistakes li:first-child", roomy)).toEqual([]);
  await expectInSight(game.page, "Costliest moves");
});

test("the offer to open a link that was cut is in sight on every screen", async ({ visitor }) => {
  const { page } = await visitor();
  await page.goto("./#/game?length=17&seats=human,human&moves=o1-m5");
  await expectInSight(page, "Open the moves that arrived");
});
