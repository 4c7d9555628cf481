import { PNG } from "pngjs";
import { expect, test, type GamePage } from "./support/fixtures";

const SCALE = 2;

test.use({ deviceScaleFactor: SCALE, reducedMotion: "reduce" });

const COLOURS = ["red", "blue", "yellow", "green", "purple", "white"];
const SIX = `seats=${Array(6).fill("human").join()}`;
const ROUND = ["n2-m7", "j1-j2", "h1-h2", "d2-e6", "h10-h9", "j10-j9"];

/**
 * For each hole, the lightness from 0 to 255 of each pixel in a square round it. `reach` is in holes' distances.
 * Screenshots are slow, so all share one.
 */
async function greys(game: GamePage, holes: string[], reach: number): Promise<number[][]> {
  const [left, right, ...centres] = await Promise.all(["i5", "i6", ...holes].map((hole) => game.centreOf(hole)));
  const half = Math.round(reach * (right!.x - left!.x));
  const [xs, ys] = [centres.map(({ x }) => Math.round(x) - half), centres.map(({ y }) => Math.round(y) - half)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  const clip = { x, y, width: Math.max(...xs) - x + 2 * half, height: Math.max(...ys) - y + 2 * half };
  const { data, width } = PNG.sync.read(await game.page.screenshot({ clip, animations: "disabled" }));
  const side = 2 * half * SCALE;
  return holes.map((_, hole) =>
    Array.from({ length: side * side }, (_, pixel) => {
      const row = (ys[hole]! - y) * SCALE + Math.floor(pixel / side);
      const at = 4 * (row * width + (xs[hole]! - x) * SCALE + (pixel % side));
      return 0.2126 * data[at]! + 0.7152 * data[at + 1]! + 0.0722 * data[at + 2]!;
    }),
  );
}

/** The share of pixels that differ plainly. */
const difference = (a: number[], b: number[]): number =>
  a.filter((grey, at) => Math.abs(grey - b[at]!) > 32).length / a.length;

/** Wood and light make two empty holes differ too, but by less than this. */
const PLAIN = 0.06;

for (const colorScheme of ["light", "dark"] as const) {
  test.describe(`in greyscale, in the ${colorScheme} theme`, () => {
    test.use({ colorScheme });

    test("each owner and each target looks like no other", async ({ game }) => {
      const rows =
        "./../.../..../............./............/.........../2222222222/........./1111111111/" +
        ".........../............/............./..../.../../.";
      const [marbles, targets]: [number[][], number[][]] = [[], []];
      for (const [index, colour] of COLOURS.entries()) {
        await game.open(`seats=human,human&colours=${colour},${COLOURS.at(index - 1)}&position=${rows}%200`);
        await expect(game.status).toContainText(colour, { ignoreCase: true });
        const [marble, target] = await greys(game, ["j5", "c2"], 0.2);
        marbles.push(marble!);
        targets.push(target!);
      }
      for (const looks of [marbles, targets]) {
        const pairs = looks.flatMap((a, index) => looks.slice(0, index).map((b) => difference(a, b)));
        expect(Math.min(...pairs)).toBeGreaterThan(PLAIN);
      }
    });

    // Two seats a test, since each takes four screenshots.
    for (const first of [0, 2, 4]) {
      const seats = [first, first + 1];
      const names = seats.map((seat) => COLOURS[seat]).join(" and ");

      test(`the picked marble, its landings and the last move stand out for ${names}`, async ({ page, game }) => {
        await game.open(`${SIX}&moves=${ROUND.slice(0, first).join()}`);
        const [empty, another] = await greys(game, ["i5", "g6"], 0.5);
        expect(difference(empty!, another!)).toBeLessThan(PLAIN);
        for (const seat of seats) {
          const move = ROUND[seat]!;
          const [from, to] = move.split("-") as [string, string];
          const looks = () => greys(game, [from, to], 0.5);
          const before = await looks();
          await game.click(from);
          const picked = await looks();
          await game.click(to);
          await expect(game.board.locator(`.trail.${COLOURS[seat]}`)).toBeAttached();
          const moved = await looks();
          const style = await page.addStyleTag({ content: ".trail { display: none }" });
          const unmarked = await looks();
          await style.evaluate((style: Element) => style.remove());
          for (const end of [0, 1] as const) {
            expect(difference(before[end]!, picked[end]!), `${move} picked`).toBeGreaterThan(PLAIN);
            expect(difference(moved[end]!, unmarked[end]!), `${move} played`).toBeGreaterThan(PLAIN);
          }
        }
      });
    }
  });
}
