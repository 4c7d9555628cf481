import { expect, test, type GamePage } from "./support/fixtures";

const LADDER = "seats=human,human&moves=n4-m8,c1-e5";

async function drag(game: GamePage, from: string, to: { x: number; y: number }): Promise<void> {
  await game.hole(from).hover();
  await game.page.mouse.down();
  await game.page.mouse.move(to.x, to.y, { steps: 5 });
  await game.page.mouse.up();
}

interface Hop {
  stops: string[];
  /** How far along its route it began, from 0 to 1. */
  startsAt: unknown;
}

/** Records each hop and holds it a quarter of the way through, so that no test has to catch one in the air. */
async function recordHops(game: GamePage): Promise<() => Promise<Hop[]>> {
  const hops = await game.page.evaluateHandle(() => {
    const recorded: Hop[] = [];
    // eslint-disable-next-line @typescript-eslint/unbound-method -- It is called with its element below.
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (frames, options) {
      const animation = animate.call(this, frames, options);
      const timing = animation.effect?.getComputedTiming();
      const stops = (frames as Keyframe[]).map((frame) => String(frame.transform));
      if (this.matches("[data-position] .marble")) recorded.push({ stops, startsAt: timing?.progress });
      animation.pause();
      animation.currentTime = Number(timing?.endTime) / 4;
      return animation;
    };
    return recorded;
  });
  return () => hops.jsonValue();
}

test("a picked marble shows its landings, and pointing at one previews the route", async ({ game }) => {
  await game.open(LADDER);
  await game.hole("p2").click();
  await expect.poll(game.landings).toBe(2);
  await game.hole("l7").hover();
  await expect(game.board.locator(".preview")).toBeVisible();
  await game.hole("n4").click();
  await expect(game.moves.last()).toHaveText("p2-n4");
  await expect.poll(game.landings).toBe(0);
});

test("a marble hops along its real route and leaves a trail", async ({ game }) => {
  await game.open(LADDER);
  const hops = await recordHops(game);
  await game.click("p2-l7");
  const placeOf = (hole: SVGCircleElement) =>
    `translate(${hole.cx.baseVal.value.toFixed(1)}px,${hole.cy.baseVal.value.toFixed(1)}px)`;
  const stops = await Promise.all(["p2", "n4", "l7"].map((name) => game.hole(name).evaluate(placeOf)));
  await expect.poll(hops).toEqual([{ stops, startsAt: 0 }]);
  await expect(game.board.locator(".trail.red use")).toHaveCount(3);
});

test("a marble that is called back in the air turns round where it is", async ({ game }) => {
  await game.open(LADDER);
  const hops = await recordHops(game);
  await game.click("p2-l7");
  await game.button("Undo").click();
  await expect.poll(hops).toMatchObject([{ startsAt: 0 }, { startsAt: 0.75 }]);
});

test("the banner, the player's panel and the light under the board all follow the turn", async ({ page, game }) => {
  await game.open("seats=human,human,human");
  for (const [colour, move] of [
    ["red", "o1-m5"],
    ["blue", "e4-e5"],
    ["yellow", "e10-e9"],
  ] as const) {
    await expect(page.locator(`:is(.status, .halo, [aria-current]).${colour}`)).toHaveCount(3);
    await game.click(move);
  }
});

test("nothing hops at Instant speed or with reduced motion", async ({ page, game }) => {
  await game.open(LADDER);
  const hops = await recordHops(game);
  await game.setSpeed("Instant");
  await game.click("p2-l7");
  await game.setSpeed("Slow");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.click("c3-e9");
  await expect(game.moves).toHaveCount(4);
  expect(await hops()).toEqual([]);
});

test("a marble can be dragged, whether or not it was picked first", async ({ game }) => {
  await game.open(LADDER);
  await drag(game, "p2", await game.centreOf("l7"));
  await game.click("c3");
  await drag(game, "c3", await game.centreOf("e9"));
  await expect(game.moves).toHaveText(["n4-m8", "c1-e5", "p2-l7", "c3-e9"]);
});

test("a stray tap, a drop off the board, a right click and Escape all cancel quietly", async ({ page, game }) => {
  await game.open(LADDER);
  const edge = await game.centreOf("i1");
  for (const cancel of [
    () => page.mouse.click(edge.x - 70, edge.y),
    () => drag(game, "p2", { x: 1000, y: 5 }),
    () => page.mouse.click(1015, 10),
    async () => {
      await game.hole("p2").hover();
      await page.mouse.down();
      await game.hole("l7").hover();
      await page.mouse.down({ button: "right" });
      await page.mouse.up({ button: "right" });
      await page.mouse.up();
    },
    () => page.keyboard.press("Escape"),
    () => game.click("p2"),
  ]) {
    await game.click("p2");
    await expect.poll(game.landings).toBe(2);
    await cancel();
    await expect.poll(game.landings).toBe(0);
    await expect(game.status).toContainText("Pick a marble");
  }
  await expect(game.moves).toHaveCount(2);
});

test("a refused move says why", async ({ game }) => {
  await game.open(LADDER);
  await game.click("p2-k7");
  await expect(game.status).toContainText("A turn is a step or jumps, not both");
  await drag(game, "p2", await game.centreOf("n3"));
  await expect(game.status).toContainText("That hole is taken");
  await expect(game.moves).toHaveCount(2);
});

test("a script can play through the page hooks", async ({ game }) => {
  await game.open("seats=human,human");
  await game.hole("o1").dispatchEvent("click");
  await game.hole("m5").dispatchEvent("click");
  await expect(game.moves).toHaveText(["o1-m5"]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a tap goes to the nearest sensible hole", async ({ page, game }) => {
    await game.open(LADDER);
    await game.hole("p2").tap();
    const landing = await game.centreOf("l7");
    await page.touchscreen.tap(landing.x + 16, landing.y);
    await expect(game.moves.last()).toHaveText("p2-l7");
  });

  test("a finger can drag a marble", async ({ page, game }) => {
    await game.open(LADDER);
    const device = await page.context().newCDPSession(page);
    await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [await game.centreOf("p2")] });
    for (const name of ["n4", "l7"]) {
      await device.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [await game.centreOf(name)] });
    }
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(game.moves.last()).toHaveText("p2-l7");
  });
});

test("a board that is showing takes on another number of players", async ({ page, game }) => {
  const marbles = page.locator(".marble");
  await page.goto("./#/new/computer");
  for (const players of [6, 3]) {
    await page.getByRole("radio", { name: `${players} players` }).check();
    await expect(marbles).toHaveCount(10 * players);
  }
  for (const players of [4, 6, 2]) {
    await game.open(`seats=${Array(players).fill("human").join()}`);
    await expect(marbles).toHaveCount(10 * players);
    await expect(page.getByRole("list", { name: "Players" }).getByRole("listitem")).toHaveCount(players);
  }
  await game.click("o1");
  await expect(page.locator(".marble.picked")).toHaveCount(1);
});
