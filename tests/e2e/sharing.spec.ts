import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { GamePage, expect, test } from "./support/fixtures";
import { after, program } from "./support/programs";

const GAME = "seats=human,human&name1=Zoë&moves=n4-m8,c1-e5,p2-l7";
const POSITION = after("n4-m8", "c1-e5", "p2-l7");

for (const [name, moves] of [
  ["Link to this game", 3],
  ["Link to this position", 0],
] as const) {
  test(`"${name}" opens on another device`, async ({ browser, context, page, game }) => {
    await context.grantPermissions(["clipboard-read"]);
    await game.open(GAME);
    await game.button("Share").click();
    await page.getByRole("group", { name }).getByRole("button", { name: "Copy" }).click();
    await expect(game.button("Copied")).toBeVisible();

    const friend = new GamePage(await browser.newPage());
    await friend.page.goto(await page.evaluate(() => navigator.clipboard.readText()));
    await expect(friend.board).toHaveAttribute("data-position", POSITION);
    await expect(friend.moves).toHaveCount(moves);
    await friend.page.close();
  });
}

test('one button at a time says "Copied", for a moment, with or without the clipboard API', async ({ page, game }) => {
  await game.open(GAME);
  await game.button("Share").click();
  const buttons = page.getByRole("button", { name: /^Cop(y|ied)$/ });
  await buttons.first().click();
  await expect(buttons).toHaveText(["Copied", "Copy", "Copy"]);
  await page.evaluate(
    "Object.defineProperty(window, 'isSecureContext', { value: false }), delete Navigator.prototype.clipboard",
  );
  await buttons.last().click();
  await expect(buttons).toHaveText(["Copy", "Copy", "Copied"]);
  await expect(buttons).toHaveText(["Copy", "Copy", "Copy"]);
});

test("Import opens a review's link", async ({ page, game }) => {
  await page.goto("./#/games");
  await page.getByRole("textbox", { name: "Record or link" }).fill(`See https://example.org/#/review?${GAME}!`);
  await game.button("Import").click();
  await expect(page.getByRole("heading", { name: "Review" })).toBeVisible();
});

test("an exported record is read by the command line, and imported as Notepad saves it", async ({ page, game }) => {
  await game.open(GAME);
  await game.button("Share").click();
  const download = page.waitForEvent("download");
  await game.button("Download").click();
  const file = await (await download).path();
  expect(execFileSync(program("sternhalma"), ["replay", file], { encoding: "utf8" })).toContain(POSITION);

  const edited = `\ufeffOur game\n\n${await readFile(file, "utf8")}`.replaceAll("\n", "\r\n").replaceAll("-", "–");
  await page.goto("./#/games");
  await page
    .getByLabel("Choose a file")
    .setInputFiles({ name: "game.txt", mimeType: "text/plain", buffer: Buffer.from(edited, "utf16le") });
  await expect(game.board).toHaveAttribute("data-position", POSITION);
  await expect(page.getByRole("list", { name: "Players" })).toContainText("Zoë");
});

test("a pasted record with a mistake names the line, and stays to be put right", async ({ page, game }) => {
  const field = page.getByRole("textbox", { name: "Record or link" });
  await page.goto("./#/games");
  await field.fill("Sunday\n\nN4-M8 C1-E5\nP2-I5");
  await game.button("Import").click();
  await expect(page.getByRole("alert")).toHaveText(
    "Line 4: move 3, P2-I5: no step or chain of jumps leads from p2 to i5.",
  );
  await field.fill((await field.inputValue()).replace("I5", "L7"));
  await game.button("Import").click();
  await expect(game.board).toHaveAttribute("data-position", POSITION);
});

test("an oversize file is refused, and the limit is stated", async ({ page }) => {
  await page.goto("./#/games");
  await page
    .getByLabel("Choose a file")
    .setInputFiles({ name: "film.mp4", mimeType: "video/mp4", buffer: Buffer.alloc(5 << 20) });
  await expect(page.getByRole("alert")).toHaveText("This is too long for a game record, which is at most 1 MiB.");
});
