// Times the analysis of a review. It is no part of the tests.

import { expect, test } from "../support/fixtures";
import { goodMove, stateOf } from "../support/programs";

// Two players first lose a few moves each, so that their game lasts long enough.
const OPENINGS = new Map([
  [2, Array<string[]>(3).fill(["n1-m5", "d1-e5", "m5-n1", "e5-d1"]).flat()],
  [6, []],
]);

for (const [players, moves] of OPENINGS) {
  test(`the review of 80 moves with ${players} players`, async ({ game, page }) => {
    while (moves.length < 80) moves.push(goodMove(stateOf({ players, moves }).position));
    const began = performance.now();
    await page.goto(`./#/review?seats=${Array(players).fill("human").join()}&moves=${moves.join()}`);
    await expect(game.spoken.last()).toHaveText("The analysis is done.", { timeout: 60_000 });
    const seconds = (performance.now() - began) / 1000;
    console.log(`${seconds.toFixed(1)} s, with loading the page`);
    expect(seconds).toBeLessThan(20);
  });
}
