import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { CLOSE, SEALED } from "./support/programs";
import { expect, test } from "./support/rooms";

const WCAG_2_2_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** What axe-core finds, once `landmark` shows. */
async function faults(page: Page, landmark: string): Promise<string[]> {
  await expect(page.getByText(landmark).filter({ visible: true }).first()).toBeVisible();
  // Every rule still runs, but the thousands of nodes that pass are not described.
  const axe = new AxeBuilder({ page }).options({ resultTypes: ["violations"] });
  const { violations } = await axe.withTags(WCAG_2_2_AA).setLegacyMode().analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}

for (const colorScheme of ["light", "dark"] as const) {
  for (const viewport of [
    { width: 360, height: 640 },
    { width: 1024, height: 768 },
  ]) {
    test.describe(`axe finds nothing in the ${colorScheme} theme at ${viewport.width}x${viewport.height}`, () => {
      test.use({ colorScheme, viewport });

      test("on the pages", async ({ visitor }) => {
        const game = await visitor();
        const { page } = game;
        await game.open(`seats=human,hard,hard,hard&position=${CLOSE}`);
        await game.click("e5-d1");
        expect(await faults(page, "Play on for places")).toEqual([]);
        await game.open(`seats=human,human&rules=long-jumps&position=${SEALED}&moves=e5-d1`);
        expect(await faults(page, "Understood")).toEqual([]);
        await game.button("Understood").click();
        await page.evaluate(() => localStorage.setItem("sternhalma.game.cut", "{"));
        await game.leave();
        expect(await faults(page, "Continue")).toEqual([]);
        await game.button("Options").click();
        expect(await faults(page, "Theme")).toEqual([]);
        await game.button("Close").click();
        await game.door("Play the computer").click();
        expect(await faults(page, "Your colour")).toEqual([]);
        await page.goto("./#/new/device");
        expect(await faults(page, "Table mode")).toEqual([]);
        await page.getByRole("button", { name: "House rules" }).click();
        expect(await faults(page, "Any mix works")).toEqual([]);
        await page.goto("./#/games");
        await game.button("Import").click();
        expect(await faults(page, "There is no game here")).toEqual([]);
        await page.goto("./#/rules");
        expect(await faults(page, "The small print")).toEqual([]);
        await page.goto("./#/nowhere");
        await page.locator("#update").evaluate((offer: HTMLElement) => (offer.hidden = false));
        expect(await faults(page, "This link does not work")).toEqual([]);
        await page.locator("#crash").evaluate((crash: HTMLDialogElement) => crash.showModal());
        expect(await faults(page, "Something went wrong")).toEqual([]);
        await page.route("**/*.wasm", (route) => route.abort());
        await page.reload();
        expect(await faults(page, "could not be downloaded")).toEqual([]);
      });

      test("in a game", async ({ visitor }) => {
        const game = await visitor();
        const { page } = game;
        await game.open(`seats=${Array(6).fill("human").join()}&moves=o1-m5`);
        await game.click("j1-i5");
        expect(await faults(page, "No step or chain")).toEqual([]);
        await game.button("Share").click();
        expect(await faults(page, "Link to this game")).toEqual([]);
        await game.button("Close").click();
        await game.button("Options").click();
        await page.getByRole("switch", { name: "Confirm each move" }).check();
        await page.getByRole("switch", { name: "Table mode" }).check();
        expect(await faults(page, "Letter keys")).toEqual([]);
        await game.button("Keys").click();
        expect(await faults(page, "On the board")).toEqual([]);
        await game.button("Close").click();
        await game.click("j1-j2");
        expect(await faults(page, "Back a hop")).toEqual([]);
      });

      test("on the pages that teach", async ({ visitor }) => {
        const { page } = await visitor();
        for (const [path, landmark] of [
          ["", "New to the game?"],
          ["learn", "Your move."],
          ["tips/ladders", "Try it"],
          ["puzzles", "Puzzle of the day"],
          ["puzzles/2", "3 moves left."],
          ["ladder", "No rating yet"],
          ["analysis?moves=n4-m8,d1-e6,m8-n4", "Blue leads by"],
          ["review?seats=human,hard&moves=n4-m8,d1-e6,m8-n4", "Try again"],
        ] as const) {
          await page.goto(`./#/${path}`);
          expect(await faults(page, landmark)).toEqual([]);
        }
      });

      test("in a room", async ({ visitor }) => {
        const [ann, bob] = [await visitor(), await visitor()];
        const link = await ann.create("seats=human,friend&rules=no-resting&clock=60");
        expect(await faults(ann.page, "Copy link")).toEqual([]);
        await bob.page.goto("./#/join/aaaaaa");
        expect(await faults(bob.page, "No room has the code")).toEqual([]);
        await bob.page.goto(link);
        expect(await faults(bob.page, "Open seat")).toEqual([]);
        await bob.button("Join").click();
        await expect(ann.lobby).toBeHidden();
        await ann.button("Say something").click();
        expect(await faults(ann.page, "Show reactions")).toEqual([]);
        await ann.button("Good luck!").click();
        await ann.click("o1-m5");
        await ann.button("Undo").click();
        expect(await faults(bob.page, "Accept")).toEqual([]);
        await bob.button("Accept").click();
        await bob.button("Resign").click();
        await bob.button("Yes, resign").click();
        expect(await faults(bob.page, "Rematch")).toEqual([]);
        await bob.page.goto(`./#/room/${"0".repeat(32)}`);
        expect(await faults(bob.page, "There is no such room")).toEqual([]);
      });
    });
  }
}
