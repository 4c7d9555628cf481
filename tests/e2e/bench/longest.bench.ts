// Times a game for six that runs to the limit of 1,800 moves. It is no part of the tests.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "../support/fixtures";
import { ROOT } from "../support/programs";
import { DIST, Relay } from "../support/relay";

const SEATS = "seats=human,human,human,human,human,human";
const RECORD = readFileSync(resolve(ROOT, "tests/promises/1/records/longest.txt"), "utf8");
const MOVES = RECORD.match(/[a-q]\d+(-[a-q]\d+)+/g)!;

const ends = (route: string): string => route.replace(/-.*-/, "-");

async function report(what: string, limitMs: number, act: () => Promise<unknown>): Promise<void> {
  const began = performance.now();
  await act();
  const took = Math.round(performance.now() - began);
  console.log(`${what}: ${took} ms`);
  expect.soft(took, what).toBeLessThan(limitMs);
}

test("the longest game on one device", async ({ game, page }) => {
  const reaches = (turns: number) => page.locator(`[data-position$=" ${turns}"]`).waitFor();
  await report("opening its link", 2000, () => game.open(`${SEATS}&moves=${MOVES.slice(0, 1790).join()}`));
  await expect(game.moves).toHaveCount(1790);
  for (let turn = 1790; turn < 1795; turn++) {
    await report("two taps, the move and its save", 500, () =>
      game.tap(ends(MOVES[turn]!)).then(() => reaches(turn + 1)),
    );
  }
  await report("undo", 500, () => game.press("u").then(() => reaches(1794)));
  await report("reloading", 2000, () => page.reload().then(() => reaches(1794)));
  // Finding an element by its role would take longer than what is timed, among so many.
  await report("sharing", 1000, async () => {
    await page.locator(".controls button", { hasText: "Share" }).click();
    await page.locator("dialog[open] textarea").first().waitFor();
  });
  const shared = await page.locator("dialog[open] textarea").first().inputValue();
  console.log(`its link has ${shared.length} characters`);
  await page.goto("about:blank");
  await report("opening what was shared", 2000, () => page.goto(shared).then(() => reaches(1794)));
  await report("opening its review", 2000, () =>
    page.goto(`./#/review?${SEATS}&moves=${MOVES.join()}`).then(() => reaches(1800)),
  );
  await report("a step back", 500, () => game.press("ArrowLeft").then(() => reaches(1799)));
  await report("the rest of its analysis", 30_000, () =>
    page.locator(".analysis[hidden]").waitFor({ state: "attached" }),
  );
});

test("the longest game in a room", async ({ game, page }) => {
  const reaches = (turns: number) => page.locator(`[data-position$=" ${turns}"]`).waitFor();
  const relay = await Relay.start(["--site", DIST, "--messages-per-second", "10000"]);
  try {
    await page.goto(`${relay.url}#/room/new?${SEATS}`);
    await reaches(0);
    // A second socket of the same device makes the moves, and the page follows.
    await page.evaluate(
      async (moves) => {
        const { secret } = JSON.parse(localStorage.getItem("sternhalma.identity")!) as { secret: string };
        const socket = new WebSocket(`ws://${location.host}/ws/${location.hash.split("/")[2]}`);
        await new Promise((opened) => (socket.onopen = opened));
        socket.send(JSON.stringify({ hello: { protocol: 1, secret } }));
        moves.forEach((move, index) =>
          socket.send(JSON.stringify({ append: { at: index + 1, event: { act: `move ${move}` } } })),
        );
      },
      MOVES.slice(0, 1790),
    );
    await reaches(1790);
    await report("rejoining", 2000, () =>
      page
        .reload()
        .then(() => reaches(1790))
        .then(() => game.button("Room").waitFor()),
    );
    for (let turn = 1790; turn < 1795; turn++) {
      await report("two taps, and the relay's echo", 500, () =>
        game.tap(ends(MOVES[turn]!)).then(() => reaches(turn + 1)),
      );
    }
  } finally {
    await relay.stop();
  }
});
