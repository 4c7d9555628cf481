import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "./support/fixtures";
import { ROOT } from "./support/programs";
import { DIST, Relay } from "./support/relay";

const FOLDER = resolve(ROOT, "tests/promises/1");

test("a browser and a relay that version 1 left go on where they were", async ({ game, page }) => {
  const relay = await Relay.start(["--site", DIST, "--keep", "100years"], resolve(FOLDER, "rooms.db"));
  try {
    await page.goto(`${relay.url}relay.json`);
    const stored = JSON.parse(readFileSync(resolve(FOLDER, "storage.json"), "utf8")) as Record<string, string>;
    await page.evaluate((stored) => void Object.assign(localStorage, stored), stored);

    // The room was showing, and the move that waited for the network now gets through.
    await page.goto(relay.url);
    await expect(game.board).toHaveAttribute("data-position", / 3$/);
    await expect(page.getByRole("list", { name: "Players" })).toContainText("Bob");
    await page.goto(`${relay.url}#/games`);
    await expect(page.getByRole("button", { name: /^Continue: / })).toHaveCount(3);
    await expect(page.getByRole("button", { name: /^Open: / })).toHaveCount(1);
    await page.goto(`${relay.url}#/puzzles`);
    await expect(page.getByText("1 of 204 solved")).toBeVisible();
  } finally {
    await relay.stop();
  }
});

test("version 1's links to pages lead to the same pages", async ({ page }) => {
  const headings: Record<string, string> = {
    "#/": "Chinese Checkers",
    "#/rules": "How to play",
    "#/games": "My games",
    "#/learn": "1 of 6",
    "#/tips/ladders": "ladders",
    "#/puzzles/72": "No. 72",
    "#/puzzles/crossing": "crossing",
  };
  const links = readFileSync(resolve(FOLDER, "links.txt"), "utf8").split("\n");
  expect(links.filter((link) => /^#\/(?!game\?|review|room)/.test(link))).toEqual(Object.keys(headings));
  for (const [link, name] of Object.entries(headings)) {
    await page.goto(`./${link}`);
    await expect(page.getByRole("heading", { name })).toBeVisible();
  }
});
