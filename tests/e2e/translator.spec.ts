import { expect, test } from "./support/fixtures";
import { ONE_TO_GO } from "./support/programs";

/** As a browser's translator does, but into the same words. */
function translate(isInOneStep: boolean): void {
  const walker = document.createTreeWalker(document.querySelector("main")!, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  for (const text of texts.filter((text) => text.data.trim() && !text.parentElement?.closest("font"))) {
    const font = Object.assign(document.createElement("font"), { textContent: text.data });
    text.before(...(isInOneStep ? [] : [font]));
    text.replaceWith(...(isInOneStep ? [font] : []));
  }
}

for (const isInOneStep of [true, false]) {
  test(`the page stays true under a translator that works in ${isInOneStep ? "one step" : "two"}`, async ({
    page,
    game,
  }) => {
    await game.open(`seats=human,human&position=${ONE_TO_GO}`);
    for (const [move, status] of [
      ["e5-e6", /^Blue’s turnPick a marble to move.$/],
      ["k1-j1", /^Red’s turnPick a marble to move.$/],
      ["e6-d1", /^Red wins$/],
    ] as const) {
      await page.evaluate(translate, isInOneStep);
      await game.click(move);
      await expect(game.status).toHaveText(status);
    }
    await expect(page.locator(".turn")).toHaveText("Turn 2");
    await expect(page.getByRole("list", { name: "Players" }).locator(".score")).toHaveText(["10/10", "0/10"]);
  });
}
