import type { Locator } from "@playwright/test";
import { expect, test, type GamePage } from "./support/fixtures";
import { ONE_TO_GO, after } from "./support/programs";

test.use({ viewport: { width: 1024, height: 768 }, hasTouch: true, isMobile: true });

const degrees = (radians: number): number => (Math.round((radians * 180) / Math.PI) + 360) % 360;

/** Clockwise from upright. */
async function rotation(element: Locator): Promise<number> {
  const [a, b] = await element.evaluate((element) => {
    const { a, b } = new DOMMatrix(getComputedStyle(element).transform);
    return [a, b] as const;
  });
  return degrees(Math.atan2(b, a));
}

/** Where a hole lies, clockwise from the bottom of the board. */
async function side(game: GamePage, hole: string): Promise<number> {
  const [centre, { x, y }] = [await game.centreOf("i5"), await game.centreOf(hole)];
  return degrees(Math.atan2(centre.x - x, y - centre.y));
}

async function sitDown(game: GamePage, people: number): Promise<void> {
  await game.open(`seats=${Array(people).fill("human").join()}`);
  await game.setOption("Table mode");
  await expect(game.page.locator(".plate")).toHaveCount(people);
}

test("table mode is offered as long as two people play", async ({ page, game }) => {
  const tableMode = page.getByRole("switch", { name: "Table mode" });
  await page.goto("./#/new/device");
  await page.getByLabel("Who plays Blue").selectOption("Easy");
  await expect(tableMode).toBeHidden();
  await page.getByLabel("Who plays Blue").selectOption("Person");
  await tableMode.check();
  await game.button("Play").tap();
  await expect(page.locator(".plate")).toContainText(["Your turn", "Blue"]);
});

for (const viewport of [
  { width: 1024, height: 768 },
  { width: 768, height: 1024 },
]) {
  test(`at ${viewport.width}x${viewport.height} the board stays still, and each of six prompts faces its player`, async ({
    page,
    game,
  }) => {
    await page.setViewportSize(viewport);
    await sitDown(game, 6);
    await game.setOption("Confirm each move");
    const tip = await game.centreOf("q1");
    const prompt = page.locator(".plate").filter({ hasText: "Your turn" });
    const round = [
      ["q1", "n2-m7"],
      ["m1", "j1-j2"],
      ["e1", "h1-h2"],
      ["a1", "d2-e6"],
      ["e13", "h10-h9"],
      ["m13", "j10-j9"],
    ] as const;
    for (const [home, move] of round) {
      await expect(prompt).toBeInViewport({ ratio: 1 });
      expect(await rotation(prompt)).toBe(await side(game, home));
      await game.tap(move);
      await expect(game.button("Confirm")).toBeVisible();
      expect(await game.coveredHoles()).toEqual([]);
      await game.button("Confirm").tap();
      await expect(game.button("Confirm")).toBeHidden();
    }
    expect([await game.turnsPlayed(), await game.centreOf("q1")]).toEqual([6, tip]);
  });
}

test("no stray touch, pinch or pull zooms the board or disturbs the game", async ({ page, game }) => {
  await sitDown(game, 2);
  await game.tap("o1-m5-c1");
  const device = await page.context().newCDPSession(page);
  const drag = async (fingers: (step: number) => { x: number; y: number }[]): Promise<void> => {
    for (let step = 0; step <= 8; step++) {
      await device.send("Input.dispatchTouchEvent", {
        type: step ? "touchMove" : "touchStart",
        touchPoints: fingers(step),
      });
    }
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  const pinch = (x: number, y: number) => drag((step) => [-1, 1].map((way) => ({ x, y: y + way * (10 + step * 15) })));
  const zoom = () => page.evaluate(() => [visualViewport?.scale, scrollY]);

  await page.touchscreen.tap(40, 40);
  await pinch(100, 380);
  await pinch(980, 380);
  await drag((step) => [{ x: 100, y: 20 + step * 60 }]);
  await game.tap("e5");
  await pinch(512, 384);
  expect(await zoom()).toEqual([1, 0]);
  await expect(game.board).toHaveAttribute("data-position", after("o1-m5", "c1-e5"));
  await expect(page.locator("html")).toHaveCSS("overscroll-behavior", "none");

  await expect(game.button("Options"), "the controls are out of the way").toBeHidden();
  await game.button("Menu").tap();
  await game.setOption("Table mode", false);
  await pinch(900, 400);
  await expect.poll(async () => (await zoom())[0], "elsewhere the same pinch zooms").toBeGreaterThan(1);
});

test("a resting hand blocks neither the board nor Confirm, and the winner's plate says so", async ({ page, game }) => {
  await game.open(`seats=human,human&position=${ONE_TO_GO}`);
  await game.setOption("Table mode");
  await game.setOption("Confirm each move");
  const device = await page.context().newCDPSession(page);
  const hand = { id: 0, x: 100, y: 400 };
  await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [hand] });
  for (const target of [game.hole("e5"), game.hole("d1"), game.button("Confirm")]) {
    await expect(target).toBeVisible();
    const { x, y, width, height } = (await target.boundingBox())!;
    const finger = { id: 1, x: x + width / 2, y: y + height / 2 };
    await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [hand, finger] });
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [finger] });
  }
  await expect(page.locator(".plate")).toContainText(["Winner!", "Blue"]);
  await expect(game.result).toBeVisible();
});

test("the screen stays awake for as long as a game in table mode lasts", async ({ context, page, game }) => {
  await context.grantPermissions(["screen-wake-lock"]);
  await page.addInitScript(`
    const request = WakeLock.prototype.request;
    window.locks = [];
    WakeLock.prototype.request = async function (kind) {
      if (window.isRefusing) throw new DOMException("no touch", "NotAllowedError");
      return (locks[locks.length] = await request.call(this, kind));
    }`);
  const held = () => page.evaluate("locks.filter((lock) => !lock.released).length");
  await sitDown(game, 2);
  await expect.poll(held).toBe(1);
  // What a browser does when the tab is hidden and shown again.
  await page.evaluate("locks[0].release()");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  await expect.poll(held).toBe(1);
  // An iPad gives the lock only during a touch.
  await page.evaluate("isRefusing = true, locks.at(-1).release()");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  await page.evaluate("isRefusing = false");
  expect(await held()).toBe(0);
  await game.tap("i5");
  await expect.poll(held).toBe(1);
  await game.button("New game").tap();
  await expect.poll(held).toBe(0);

  await game.open(`seats=human,human&position=${ONE_TO_GO}`);
  await expect.poll(held).toBe(1);
  await game.tap("e5-d1");
  await expect.poll(held).toBe(0);
});

test("the board can turn to each mover", async ({ game }) => {
  await game.open("seats=human,human,human");
  await game.setOption("Turn the board");
  for (const [move, nextHome] of [
    ["o1-m5", "e1"],
    ["e4-e5", "e13"],
    ["e10-e9", "q1"],
  ] as const) {
    await game.tap(move);
    await expect.poll(() => side(game, nextHome)).toBe(0);
    await game.board.evaluate((board) => Promise.all(board.getAnimations().map((spin) => spin.finished)));
  }
  expect(await game.turnsPlayed()).toBe(3);
});

for (const people of [2, 3, 6]) {
  test(`an upright tablet keeps its board for ${people}, with Undo at one tap`, async ({ page, game }) => {
    const width = async (): Promise<number> => (await game.centreOf("m13")).x - (await game.centreOf("m1")).x;
    await page.setViewportSize({ width: 820, height: 1180 });
    await game.open(`seats=${Array(people).fill("human").join()}&moves=o1-m5`);
    const usual = await width();
    await game.setOption("Table mode");
    await expect(page.locator(".plate")).toHaveCount(people);
    await page.reload();
    await expect(game.button("Menu")).toBeVisible();
    expect(await width()).toBeGreaterThanOrEqual(usual);
    await game.button("Undo").tap();
    await expect.poll(() => game.turnsPlayed()).toBe(0);
  });
}
