// Times "My games" with few games and with very many. It is no part of the tests.

import { expect, test } from "../support/fixtures";
import { goodMove, stateOf } from "../support/programs";

const RUNS = 7;

test("My games with 50 and with 5,000", async ({ page }) => {
  const moves: string[] = [];
  while (!stateOf({ players: 2, moves }).result) moves.push(goodMove(stateOf({ players: 2, moves }).position));

  const medians = [];
  for (const count of [50, 5000]) {
    await page.goto("./");
    await page.evaluate(
      ({ count, link }) => {
        for (let number = 0; number < count; number++) {
          const save = { version: 1, link, redo: [], played_at: number, in_progress: false, begun_here: true };
          localStorage.setItem(`sternhalma.game.${number}`, JSON.stringify(save));
        }
      },
      { count, link: `#/game?seats=human,hard&moves=${moves.join()}` },
    );
    const times = [];
    for (let run = 0; run < RUNS; run++) {
      await page.goto("about:blank");
      await page.goto("./#/games", { waitUntil: "commit" });
      const clockOnce = async (selector: string) =>
        (
          await page.waitForFunction((selector) => document.querySelector(selector) && performance.now(), selector)
        ).jsonValue();
      times.push([
        Number(await clockOnce(".resume")),
        Number(await clockOnce(".record:not([aria-busy=true])")),
      ] as const);
    }
    const [listed, counted] = times.sort(([one], [other]) => one - other)[RUNS >> 1]!;
    console.log(
      `${count} games of ${moves.length} moves: listed in ${listed.toFixed()} ms, counted in ${counted.toFixed()} ms`,
    );
    medians.push(listed);
  }
  console.log(`ratio: ${(medians[1]! / medians[0]!).toFixed(2)}`);
  expect.soft(medians[1]! / medians[0]!).toBeLessThan(3);
});
