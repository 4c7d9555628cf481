// Times the analysis of a review. It is no part of the tests.

import { expect, test } from "../support/fixtures";
import { goodMove, stateOf } from "../support/programs";

for (const players of [2, 6]) {
  test(`the review of 80 moves with ${players} players`, async ({ game, page }) => {
    // Each seat first loses a few moves, so that a game for two lasts long enough.
    const moves = players === 2 ? Array<string[]>(3).fill(["n1-m5", "d1-e5", "m5-n1", "e5-d1"]).flat() : [];
    while (moves.length < 80) moves.push(goodMove(stateOf({ players, moves }).position));
    const began = performance.now();
    await page.goto(`./#/review?seats=${Array(players).fill("human").join()}&moves=${moves.join()}`);
    await expect(game.spoken.last()).toHaveText("The analysis is done.", { timeout: 60_000 });
    const seconds = (performance.now() - began) / 1000;
    console.log(`${seconds.toFixed(1)} s, with loading the page`);
    expect(seconds).toBeLessThan(20);
  });
}
