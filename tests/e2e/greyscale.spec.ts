import { PNG } from "pngjs";
import { expect, test, type GamePage } from "./support/fixtures";

test.use({ deviceScaleFactor: 2, reducedMotion: "reduce" });

const SIX = `seats=${Array(6).fill("human").join()}`;

/** The lightness, from 0 to 255, of each pixel in a square round a hole. `reach` is in holes' distances. */
async function greys(game: GamePage, hole: string, reach: number): Promise<number[]> {
  const { x, y } = await game.centreOf(hole);
  const half = Math.round(reach * ((await game.centreOf("i6")).x - (await game.centreOf("i5")).x));
  const clip = { x: Math.round(x) - half, y: Math.round(y) - half, width: 2 * half, height: 2 * half };
  const { data } = PNG.sync.read(await game.page.screenshot({ clip }));
  return Array.from(
    { length: data.length / 4 },
    (_, at) => 0.2126 * data[4 * at]! + 0.7152 * data[4 * at + 1]! + 0.0722 * data[4 * at + 2]!,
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
      const colours = ["red", "blue", "yellow", "green", "purple", "white"];
      const rows =
        "./../.../..../............./............/.........../2222222222/........./1111111111/" +
        ".........../............/............./..../.../../.";
      const [marbles, targets]: [number[][], number[][]] = [[], []];
      for (const [index, colour] of colours.entries()) {
        await game.open(`seats=human,human&colours=${colour},${colours.at(index - 1)}&position=${rows}%200`);
        await expect(game.status).toContainText(colour, { ignoreCase: true });
        marbles.push(await greys(game, "j5", 0.2));
        targets.push(await greys(game, "c2", 0.2));
      }
      for (const looks of [marbles, targets]) {
        const pairs = looks.flatMap((a, index) => looks.slice(0, index).map((b) => difference(a, b)));
        expect(Math.min(...pairs)).toBeGreaterThan(PLAIN);
      }
    });

    test("the picked marble, its landings and each last move stand out", async ({ page, game }) => {
      await game.open(SIX);
      expect(difference(await greys(game, "i5", 0.5), await greys(game, "g6", 0.5))).toBeLessThan(PLAIN);
      for (const move of ["n2-m7", "j1-j2", "h1-h2", "d2-e6", "h10-h9", "j10-j9"]) {
        const [from, to] = move.split("-") as [string, string];
        const looks = async () => [await greys(game, from, 0.5), await greys(game, to, 0.5)] as const;
        const before = await looks();
        await game.click(from);
        const picked = await looks();
        await game.click(to);
        // The list is drawn after the trail.
        await expect(game.moves.last()).toHaveText(move);
        const moved = await looks();
        const style = await page.addStyleTag({ content: ".trail { display: none }" });
        const unmarked = await looks();
        await style.evaluate((style: Element) => style.remove());
        for (const end of [0, 1] as const) {
          expect(difference(before[end], picked[end]), `${move} picked`).toBeGreaterThan(PLAIN);
          expect(difference(moved[end], unmarked[end]), `${move} played`).toBeGreaterThan(PLAIN);
        }
      }
    });
  });
}
