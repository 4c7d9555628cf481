import { readFile } from "node:fs/promises";
import { GamePage, blockStorage, expect, test } from "./support/fixtures";
import { ONE_TO_GO, after } from "./support/programs";

test("reopening the site resumes the game, unless it was left", async ({ page, game }) => {
  await game.open("seats=human,human");
  await game.click("o1-m5");
  const reopened = new GamePage(await page.context().newPage());
  await page.close();
  await reopened.page.goto("./");
  await expect(reopened.board).toHaveAttribute("data-position", after("o1-m5"));

  await reopened.leave();
  const again = new GamePage(await reopened.page.context().newPage());
  await again.page.goto("./");
  await expect(again.button("Continue")).toBeVisible();
});

test("a game that is opened again by its address is not copied", async ({ context, page, game }) => {
  await game.open("seats=human,human");
  await game.click("o1-m5");
  await expect(page).toHaveURL(/o1-m5/);
  const again = new GamePage(await context.newPage());
  await again.page.goto(page.url());
  await again.click("c1-e5");
  await again.page.goto("./#/games");
  await expect(again.listed("Unfinished")).toHaveText([/Turn 2/]);
});

test("two tabs keep each other's settings", async ({ context, game }) => {
  const other = new GamePage(await context.newPage());
  await Promise.all([game, other].map((tab) => tab.open("seats=human,human")));
  await game.setOption("Sound", false);
  await other.setOption("Confirm each move");
  expect((await game.stored())["sternhalma.settings"]).toContain('"sound":false,"confirm_moves":true');
});

test("My games lists unfinished and finished games, and discards one only after asking", async ({ page, game }) => {
  await game.open(`seats=human,hard&position=${ONE_TO_GO}`);
  await game.click("e5-d1");
  await game.open("seats=human,human&name1=<b>Ada</b>");
  await game.click("o1-m5");
  await game.leave();
  await page.getByRole("link", { name: "My games" }).click();
  await expect(game.listed("Unfinished")).toContainText(["<b>Ada</b>, Blue"]);
  await expect(game.listed("Finished")).toContainText(["Red, HardYou win!"]);
  const againstHard = page.getByRole("row", { name: "Hard computer" }).getByRole("cell");
  await expect(againstHard, "a set position does not count").toHaveText(["0", "0"]);

  await game.button("Discard: <b>Ada</b>, Blue").click();
  await game.button("Keep it").click();
  await game.button("Discard: <b>Ada</b>, Blue").click();
  await game.button("Discard").click();
  await expect(game.listed("Unfinished")).toHaveCount(0);
  await page.reload();
  await game.listed("Finished").getByRole("button", { name: "Open" }).click();
  await expect(game.result).toContainText("You win!");
});

test("two tabs on one game never overwrite each other", async ({ page, game }) => {
  await game.open("seats=human,human");
  await game.click("o1-m5");
  const other = new GamePage(await page.context().newPage());
  await other.page.goto("./#/");
  await other.button("Continue").click();
  await other.click("c1-e5-o3-m9");
  await game.click("d2-e6");

  await other.page.reload();
  await expect(other.board).toHaveAttribute("data-position", after("o1-m5", "c1-e5", "o3-m9"));
  await page.reload();
  await expect(game.board).toHaveAttribute("data-position", after("o1-m5", "d2-e6"));
  await page.goto("./#/games");
  await expect(game.listed("Unfinished")).toHaveCount(2);
});

test("with storage blocked the game plays, says so, resumes, and warns before leaving", async ({ page, game }) => {
  await page.addInitScript(blockStorage);
  page.on("dialog", (dialog) => void dialog.accept());
  await game.open("seats=human,human");
  await game.click("o1-m5");
  await expect(game.status).toContainText("Cannot save: this browser blocks storage.");
  await page.reload();
  await game.click("c1-e5");
  await expect(game.board).toHaveAttribute("data-position", after("o1-m5", "c1-e5"));
  await game.button("New game").click();
  await expect(page.getByRole("dialog")).toContainText("This device cannot save it");
});

test("with storage full the game plays, says so, and saves again once there is room", async ({ page, game }) => {
  page.on("dialog", (dialog) => void dialog.accept());
  await game.open("seats=human,human&moves=o1-m5");
  await page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("ballast", (localStorage.getItem("ballast") ?? "") + "x".repeat(size));
      } catch {
        // Too much: half as much may fit.
      }
    }
  });
  await game.click("c1-e5");
  await expect(game.status).toContainText("Cannot save: storage is full.");
  await page.goto("./#/games");
  await game.listed("Unfinished").getByRole("button", { name: "Continue" }).click();
  await expect(game.moves, "the older save does not replace the game in play").toHaveCount(2);
  await page.reload();
  await expect(game.board).toHaveAttribute("data-position", after("o1-m5", "c1-e5"));

  await page.evaluate(() => localStorage.removeItem("ballast"));
  await game.click("o3-m9");
  await expect(game.status).toContainText("Pick a marble");
  expect(Object.values(await game.stored()).join()).toContain("moves=o1-m5,c1-e5,o3-m9");
});

test("damaged and newer saves are kept and reported", async ({ page, game }) => {
  const found = {
    "sternhalma.game.cut": '{"version":1,"link":"#/game?seats=hu',
    "sternhalma.game.newer": '{"version":2,"moves":[[1,2]]}',
    "sternhalma.settings": '{"version":2,"theme":"moon"}',
  };
  await page.goto("./");
  await page.evaluate((found) => Object.assign(localStorage, found), found);
  await page.reload();
  await expect(page.getByText("Something that was saved here cannot be read")).toBeVisible();
  await page.getByLabel("Who plays Blue").selectOption("Person");
  await game.button("Play").click();
  await game.click("o1-m5");
  await page.goto("./#/games");
  await expect(game.listed("Cannot be read").filter({ hasText: "From a newer version" })).toHaveCount(2);
  expect(await game.stored()).toMatchObject(found);

  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Damaged" }).click();
  expect(await readFile(await (await download).path(), "utf8")).toBe(found["sternhalma.game.cut"]);
});

test("what is damaged under the game in play is not written over", async ({ page, game }) => {
  await game.open("seats=human,human");
  await game.setOption("Sound", false);
  await game.click("o1-m5");
  await expect(game.moves).toHaveCount(1);
  await page.evaluate(() => Object.keys(localStorage).forEach((key) => localStorage.setItem(key, "{oops")));
  await page.reload();
  await game.click("c1-e5");
  await game.setOption("Sound", false);
  await page.goto("./#/games");
  await expect(game.listed("Unfinished")).toContainText(["Turn 2"]);
  await expect(game.listed("Cannot be read")).toHaveCount(2);
  expect(Object.values(await game.stored()).filter((text) => text === "{oops")).toHaveLength(2);
});
