// Every screen, card and dialog, reached in any language.

import { expect, type Locator, type Page } from "@playwright/test";
import type { Say } from "./languages";
import { PAIRS_CLOSE, SEALED, SIX_WITH_ONE_TO_GO, WALL } from "./programs";
import type { RoomPage } from "./rooms";
import { gameWithASlip, storeLadderGames } from "./study";

export const NAMES = ["Ann", "Bob", "nowhere", "AAA-AAA"] as const;

const HOUSE_RULES = "rules=long-jumps,no-resting,stay-in-target,sealed-holes,leave-home";
const SIX = "seats=human,human,human,human,human,human";

type Stop = (page: Page, name: string) => Promise<void>;

/** Calls `stop` with each thing to see, and a name for it. */
export async function tour(visitor: () => Promise<RoomPage>, say: Say, stop: Stop): Promise<void> {
  const guide = async (): Promise<Guide> => new Guide(await visitor(), say, stop);
  const ann = await guide();
  await startScreens(ann);
  await games(ann);
  await otherPages(ann);
  await setups(await guide());
  await ladderAndAnalysis(await guide());
  await rooms(await guide(), await guide());
}

class Guide {
  readonly page: Page;

  constructor(
    readonly game: RoomPage,
    readonly say: Say,
    private readonly stop: Stop,
  ) {
    this.page = game.page;
  }

  async press(id: string): Promise<void> {
    await this.game.button(this.say(id)).first().click();
  }

  /** Stops once `landmark` shows, which is a message's id or an element. */
  async see(name: string, landmark: string | Locator): Promise<void> {
    const shown = typeof landmark === "string" ? this.page.getByText(this.say(landmark)) : landmark;
    await expect(shown.filter({ visible: true }).first(), name).toBeVisible();
    await this.stop(this.page, name);
  }

  async visit(name: string, path: string, landmark: string | Locator): Promise<void> {
    await this.page.goto(`./#/${path}`);
    await this.see(name, landmark);
  }

  async seeSheet(name: string, landmark: string): Promise<void> {
    await this.see(name, landmark);
    await this.press("close");
  }
}

async function startScreens(ann: Guide): Promise<void> {
  await ann.visit("first screen", "", "lesson-offer");
  await ann.press("language");
  await ann.seeSheet("languages", "model-made");
  await ann.visit("against the computer", "new/computer", "level");
  await ann.visit("with friends", "new/friends", "get-link");
  await ann.visit("on this device", "new/device", "who-starts");
  await ann.page.getByRole("radio", { name: ann.say("player-count", { count: 6 }) }).check();
  await ann.page.locator(".rule-choice").last().click();
  for (const rule of await ann.page.getByRole("dialog").getByRole("switch").all()) await rule.check();
  await ann.seeSheet("house rules", "any-mix-works");
  await ann.see("six with house rules", "who-starts");
}

async function games(ann: Guide): Promise<void> {
  const { game, page } = ann;
  await ann.visit("against Medium", "game?seats=human,medium", "pick-a-marble");
  await ann.press("hint");
  await ann.see("a hint", page.locator(".status.hinted"));
  await game.click("q1");
  await ann.see("a marble hemmed in", "hemmed-in");
  await game.click("a1");
  await ann.see("another's marble", page.locator(".status.notice"));
  await ann.press("options");
  await ann.seeSheet("options", "letter-keys");
  await ann.press("share");
  await ann.seeSheet("share", "link-to-game");
  await game.press("?");
  await ann.seeSheet("keys", "keys-on-board");

  await ann.visit("six players", `game?seats=human,human,human,easy,medium,hard&${HOUSE_RULES}`, "pick-a-marble");
  await game.click("o1-m5-j1-i5");
  await ann.see("a refusal", page.locator(".status.notice"));
  await ann.press("previous-move");
  await ann.see("looking back", "looking-back");
  await ann.visit(
    "four players",
    "game?seats=human,human,medium,hard&colours=yellow,purple,white,green",
    "pick-a-marble",
  );
  await page.locator("#update").evaluate((offer: HTMLElement) => (offer.hidden = false));
  await ann.see("an update", "update-ready");
  await page.locator("#update").evaluate((offer: HTMLElement) => (offer.hidden = true));
  await page.locator("#crash").evaluate((crash: HTMLDialogElement) => crash.showModal());
  await ann.see("a crash", "crashed");
  await page.locator("#crash").evaluate((crash: HTMLDialogElement) => crash.close());
  await ann.visit("a sealed hole", `game?seats=human,human&position=${SEALED}&moves=e5-d1`, "understood");

  await game.open(`${SIX}&position=${SIX_WITH_ONE_TO_GO}`);
  await game.click("e5-d1");
  await ann.see("a result", "play-on-for-places");
  await ann.press("options");
  await page.getByRole("switch", { name: ann.say("table-mode") }).check();
  await ann.press("close");
  await ann.see("a result on a table", page.locator(".table .result"));
  await game.press("u");
  await ann.see("a table", page.locator(".table:not(:has(.result)) .controls"));
}

async function setups(ann: Guide): Promise<void> {
  const { game, page } = ann;
  await page.goto("./");
  await ann.press("ways-to-play");
  await page.getByRole("radio", { name: ann.say("partners"), exact: true }).check();
  await ann.seeSheet("ways to play", "mix-your-own");
  await page.goto("./#/new/computer");
  await page.getByRole("combobox", { name: ann.say("head-start"), exact: true }).selectOption({ index: 1 });
  await ann.see("partners and a head start", page.locator(".pairings"));
  await ann.visit("three pairs", `game?${SIX}&sides=3&marbles=6`, "pick-a-marble");
  await page.locator(".rule-tag").click();
  await ann.seeSheet("a game's rules", "detail-sides");
  const colours =
    "seats=human,hard,human,hard,human,hard&sides=2&partners=no&colours=purple,red,white,blue,green,yellow";
  await ann.visit("three colours each", `game?${colours}`, page.locator(".players .waits"));
  await game.open(`seats=human,human,human,human&sides=2&position=${PAIRS_CLOSE}`);
  await game.click("e5-d1");
  await ann.see("a seat that is all in", page.locator(".status.notice"));
  await game.click("j1-i1-m5-n1");
  await ann.see("partners' result", "sides-targets-full");
  await ann.visit(
    "before leaving home",
    `game?seats=human,human&rules=leave-home&position=${WALL}%2055`,
    page.locator(".status.news"),
  );
  await ann.visit("leaving home", `game?seats=human,human&rules=leave-home&position=${WALL}%2061`, "leave-home-now");
  await game.click("n1");
  await ann.see("a marble that must wait", page.locator(".status.notice"));
  await ann.visit("a wall", `game?seats=human,human&position=${WALL}%2060`, "end-the-game");
  await ann.press("end-the-game");
  await ann.see("a game ended early", page.locator(".result"));
}

async function ladderAndAnalysis(ann: Guide): Promise<void> {
  const { game, page } = ann;
  await ann.visit("the ladder", "ladder", "no-rating-yet");
  await storeLadderGames(page, "won won lost won lost lost won lost");
  await page.locator(".next-opponent .primary").click();
  await game.click("o1-m5");
  await expect.poll(() => game.turnsPlayed()).toBe(2);
  await ann.see("a rated game", "give-up");
  await ann.press("hint");
  await ann.see("a warning of help", "unrated-question");
  await ann.press("keep-it-rated");
  await ann.visit("the first screen with a rating", "", "continue");
  await ann.visit("a rated game that waits", "ladder", "rated-game-waits");
  await ann.press("give-up");
  await ann.see("giving up", "give-up-question");
  await page.locator("dialog[open] .primary").click();
  await ann.see("a rated result", page.locator(".result"));

  await page.goto("./#/analysis?at=1&moves=n4-m8,d1-e5");
  await game.click("d4-e9");
  await ann.see("the analysis board", page.locator(".suggestions [data-route]"));
  await ann.press("edit-position");
  await game.click("i5");
  await ann.see("the editor", "clear-board");
}

async function otherPages(ann: Guide): Promise<void> {
  const { game, page } = ann;
  await ann.visit("how to play", "rules", "small-print");
  await ann.visit("the lesson", "learn", "chapter-step-ask");
  await ann.visit("a tip", "tips/ladders", "try-it");
  await ann.visit("puzzles", "puzzles", "puzzle-of-the-day");
  await ann.visit("a puzzle", "puzzles/2", "solution");
  await ann.visit("the crossing", "puzzles/crossing", "crossing-task");
  await page.goto(`./#/review?seats=human,hard&moves=${gameWithASlip().slice(0, 6).join()}`);
  await expect(game.spoken.last()).toHaveText(ann.say("analysis-done"), { timeout: 45_000 });
  await ann.see("a review", "costliest-moves");
  await page.locator(".mistakes li > .button").first().click();
  await ann.see("a mistake to try again", "show-answer");
  await game.click("m8-m9");
  await ann.see("a try", "try-another");
  await ann.visit("a ladder to set up", "puzzles/75", "set-up-ladder");
  await ann.visit("a ladder to stop", "puzzles/76", "stop-ladder");
  await page.goto("./#/games");
  await page.getByRole("textbox").fill("o1-m5 c1-c9");
  await ann.press("import");
  await ann.see("my games", page.locator(".import .warning"));
  await page.locator(".list li > :last-child").first().click();
  await ann.see("discarding", "discard-question");
  await game.press("Escape");
  await ann.visit("games under way", "", "continue");
  await ann.visit("a broken link", "nowhere", "link-does-not-work");
  await ann.visit("a link that was cut", "game?length=17&seats=human,human&moves=o1-m5", "open-what-arrived");
  await ann.visit("no such room", `room/${"0".repeat(32)}`, "check-the-link");
}

async function rooms(ann: Guide, bob: Guide): Promise<void> {
  const link = await ann.game.create(`seats=human,friend,human&name1=Ann&moves=o1-m5,h1-h2&rules=long-jumps&clock=7d`);
  await ann.see("the host's lobby", "copy-link");
  await bob.visit("a wrong code", "join/aaaaaa", bob.page.getByRole("alert"));
  await bob.page.goto(link);
  await bob.see("the guest's lobby", "join");
  await bob.page.getByRole("textbox", { name: bob.say("your-name") }).fill("Bob");
  await bob.press("join");
  await ann.see("a room", ann.page.locator(".players").getByText("Bob"));
  await bob.press("react");
  await bob.see("reactions", "show-reactions");
  await bob.press("react-good-move");
  await bob.see("a reaction", bob.page.locator(".reaction"));
  await bob.press("room");
  await bob.press("move-my-seat");
  await bob.seeSheet("a seat's link", "seat-link-warning");
  await bob.press("see-the-board");
  await bob.press("undo");
  await ann.see("a takeback", "accept");
  await bob.see("asking for a takeback", "withdraw");
  await ann.press("decline");
  await bob.press("resign");
  await bob.see("resigning", "yes-resign");
  await bob.press("yes-resign");
  await ann.see("news", ann.page.locator(".status.news, .result"));
}
