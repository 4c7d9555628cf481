import type { Page } from "@playwright/test";
import { test } from "./support/file-server";
import { GamePage, expect } from "./support/fixtures";
import { after } from "./support/programs";

const WASM = "**/sternhalma-app_bg.wasm";

const rules = (page: Page) => page.getByText("On your turn, move one marble");

test("the rules show until the wasm arrives", async ({ page, game }) => {
  const asked = new Promise<() => Promise<void>>(
    (resolve) => void page.route(WASM, (route) => resolve(() => route.continue())),
  );
  await page.goto("./", { waitUntil: "commit" });
  await expect(page.getByText("Setting up the board")).toBeVisible();
  await expect(rules(page)).toBeVisible();
  await (
    await asked
  )();
  await expect(game.button("Play")).toBeVisible();
  await expect(rules(page)).toBeHidden();
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("a plain page says why, and gives the rules", async ({ page }) => {
    await page.goto("./");
    expect(await page.getByRole("main").innerText()).toContain("The game needs JavaScript");
    await expect(rules(page)).toBeVisible();
  });
});

for (const [lack, sabotage] of [
  ["WebAssembly", (page: Page) => page.addInitScript("delete window.WebAssembly")],
  ["its SIMD", (page: Page) => page.addInitScript("WebAssembly.validate = (bytes) => !bytes.includes(0x7b)")],
  // A module of a later version is turned down just as one with an unknown feature is.
  ["a feature of it", (page: Page) => page.route(WASM, (route) => route.fulfill({ body: "\0asm\x09\0\0\0" }))],
] as const) {
  test(`without ${lack}, a plain page says why, and gives the rules`, async ({ page }) => {
    await sabotage(page);
    await page.goto("./");
    await expect(page.getByRole("alert")).toContainText("its WebAssembly is too old, or switched off");
    await expect(rules(page)).toBeVisible();
  });
}

test("a failed download can be tried again", async ({ page, game, host }) => {
  host.missing = /app_bg/;
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  host.missing = /^$/;
  await game.button("Try again").click();
  await expect(game.button("Play")).toBeVisible();
});

test("the files in the first budget are enough to play, and the rest can come later", async ({ page, game, host }) => {
  host.missing = /split_later|^worker-|^sw|^icon/;
  await page.goto("./");
  await page.getByLabel("Who plays Blue").selectOption("Person");
  await game.button("Play").click();
  await game.click("o1-m5-c1-e5");
  await expect(game.board).toHaveAttribute("data-position", after("o1-m5", "c1-e5"));

  await game.button("Options").click();
  await expect(page.getByRole("alert")).toContainText("Part of the game could not be downloaded");
  host.missing = /^$/;
  await game.button("Try again").click();
  await expect(page.getByRole("dialog", { name: "Options" })).toBeVisible();
});

test("a panic shows a message and a way back to the saved game", async ({ context }) => {
  // A tab of its own, as the usual one fails a test that has any error.
  const game = new GamePage(await context.newPage());
  await game.open("seats=human,human");
  await expect(game.page.getByRole("list", { name: "Moves" })).toBeVisible();
  // The page takes it for granted that it can make an element, and panics when it cannot. Parts of it are still
  // arriving, so that begins only once the move is on the board.
  await game.page.evaluate((position) => {
    const create = document.createElement.bind(document);
    document.createElement = (tag: string) => {
      if (document.querySelector(`[data-position="${position}"]`)) throw new Error("no elements");
      return create(tag);
    };
  }, after("o1-m5"));
  await game.click("o1-m5");
  const crash = game.page.getByRole("alertdialog", { name: "Something went wrong" });
  await expect(crash).toContainText("no elements");
  await game.button("Back to the game").click();
  await expect(crash).toBeHidden();
  await expect(game.moves).toHaveCount(1);
  await game.click("c1-e5");
  await expect(game.board).toHaveAttribute("data-position", after("o1-m5", "c1-e5"));
});
