import { cp, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { GamePage, expect, test } from "./support/fixtures";
import { ROOT, after, stateOf } from "./support/programs";
import { Relay } from "./support/relay";

test("a link opens its game, and a reload resumes where play has got to", async ({ page, game }) => {
  await game.open("seats=human,human&moves=o1-m5");
  await game.click("c1-e5");
  await expect(game.moves).toHaveCount(2);
  await page.reload();
  await expect(game.board).toHaveAttribute("data-position", after("o1-m5", "c1-e5"));
  expect(page.url()).toContain("moves=o1-m5,c1-e5");
});

test("a link never destroys the game in progress", async ({ page, game }) => {
  await game.open("seats=human,human&name1=Ada");
  await game.click("o1-m5");
  await game.open("seats=human,human,human");
  await expect(game.board).toHaveAttribute("data-position", stateOf({ players: 3 }).position);
  await game.click("o3-m9");

  await page.goBack();
  await expect(game.board).toHaveAttribute("data-position", after("o1-m5"));

  const otherTab = await page.context().newPage();
  await otherTab.goto("./");
  await expect(otherTab.getByRole("button", { name: "Continue:" })).toHaveCount(2);
  await otherTab.getByRole("button", { name: "Continue: Ada" }).click();
  await expect(otherTab.locator("[data-position]")).toHaveAttribute("data-position", after("o1-m5"));
});

test("a broken link says what is wrong and offers a new game", async ({ page, game }) => {
  await page.goto("./#/game?seats=human,hard&moves=o1-m5,c1-i5");
  await expect(page.getByRole("alert")).toHaveText("Move 2, c1-i5: no step or chain of jumps leads from c1 to i5.");
  await page.goto("./#/game?seats=human,<img src=x>");
  await expect(page.getByRole("alert")).toContainText('"<img src=x>" is not a kind of seat');
  await game.button("New game").click();
  await expect(game.button("Play")).toBeVisible();
});

test("two tabs on one game never overwrite each other", async ({ page, game }) => {
  await game.open("seats=human,human");
  await game.click("o1-m5");
  const other = new GamePage(await page.context().newPage());
  await other.page.goto("./");
  await other.button("Continue").click();
  await other.click("c1-e5-o3-m9");
  await game.click("d2-e6");

  await other.page.reload();
  await expect(other.board).toHaveAttribute("data-position", after("o1-m5", "c1-e5", "o3-m9"));
  await page.reload();
  await expect(game.board).toHaveAttribute("data-position", after("o1-m5", "d2-e6"));
});

test("once storage is full, a reload still resumes at the last move", async ({ page, game }) => {
  page.on("dialog", (dialog) => void dialog.accept());
  await game.open("seats=human,human&moves=o1-m5");
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await game.click("c1-e5");
  await page.reload();
  await expect(game.board).toHaveAttribute("data-position", after("o1-m5", "c1-e5"));
});

test("the site plays from a sub-folder", async ({ page, game }, testInfo) => {
  await cp(resolve(ROOT, "dist"), testInfo.outputPath("games/star"), { recursive: true });
  await writeFile(testInfo.outputPath("index.html"), "Another site");
  const server = await Relay.start(["--site", testInfo.outputPath()]);
  try {
    await page.goto(`${server.url}games/star/#/game?seats=easy,human`);
    await expect(game.moves).toHaveCount(1);
    expect(page.url()).toContain("/games/star/#/game?seats=easy,human&moves=");
  } finally {
    await server.stop();
  }
});
