import { expect, test } from "./support/fixtures";
import { after } from "./support/programs";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

const LADDER = "seats=human,human&moves=n4-m8,c1-e5";

test("a tap 12 px off a landing, in any direction, picks it", async ({ page, game }) => {
  await game.open(`seats=${Array(6).fill("human").join()}`);
  for (let angle = 0; angle < 2 * Math.PI; angle += Math.PI / 4) {
    await game.tap("o1");
    const { x, y } = await game.centreOf("m5");
    await page.touchscreen.tap(x + 12 * Math.cos(angle), y + 12 * Math.sin(angle));
    await expect(game.moves).toHaveText(["o1-m5"]);
    await game.button("Undo").tap();
  }
});

test("with the confirm step, a chain is built and taken back hop by hop", async ({ game }) => {
  await game.open(LADDER);
  await game.setOption("Confirm each move");
  await game.tap("p2-n4-l7");
  await expect(game.hole("l7")).toHaveAccessibleName(/chosen/);
  await game.button("Back a hop").tap();
  await expect(game.hole("n4")).toHaveAccessibleName(/chosen/);
  await game.button("Back a hop").tap();
  await expect(game.button("Confirm")).toBeHidden();
  await game.tap("n4-l7");
  await expect(game.moves).toHaveCount(2);
  await game.button("Confirm").tap();
  await expect(game.board).toHaveAttribute("data-position", after("n4-m8", "c1-e5", "p2-l7"));
});

test("turning the device keeps a half-made move, and Confirm never covers a hole", async ({ page, game }) => {
  await game.open(LADDER);
  await game.setOption("Confirm each move");
  await game.tap("p2-n4");
  for (const [width, height] of [
    [640, 360],
    [768, 1024],
    [1024, 768],
    [360, 640],
  ] as const) {
    await page.setViewportSize({ width, height });
    await expect(game.button("Confirm")).toBeInViewport({ ratio: 1 });
    expect(await game.coveredHoles()).toEqual([]);
  }
  await page.setViewportSize({ width: 640, height: 360 });
  await game.tap("l7");
  await game.button("Confirm").tap();
  await expect(game.moves).toHaveText(["n4-m8", "c1-e5", "p2-l7"]);
});

test("in table mode the prompt turns to the person on the far side", async ({ page, game }) => {
  await game.open("seats=human,human");
  await game.setOption("Table mode");
  await expect(page.locator(".status")).toHaveCSS("rotate", "none");
  await game.tap("o1-m5");
  await expect(page.locator(".status")).toHaveCSS("rotate", "180deg");
});

test("the last move stays in view when the phone is turned", async ({ game, page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await game.open(`seats=human,human&moves=${"n1-m5,d1-e5,m5-n1,e5-d1,".repeat(10)}`);
  await expect(game.moves.last()).toBeInViewport();
  await page.setViewportSize({ width: 360, height: 640 });
  await expect(game.moves.last()).toBeInViewport();
});
