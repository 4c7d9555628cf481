// Times Hard in the site's worker, at full speed, beside the native program. It is no part of the tests.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { test } from "../support/file-server";
import { expect } from "../support/fixtures";
import { type Answer, positionsOfAGame, program } from "../support/programs";
import { type TimedAnswer, askWorker } from "../support/worker";

const NODES = 2_000_000;
const REPEATS = 5;

const total = (numbers: number[]) => numbers.reduce((sum, number) => sum + number, 0);
const median = (numbers: number[]) => [...numbers].sort((a, b) => a - b)[numbers.length >> 1] ?? 0;
const millionsASecond = (answers: TimedAnswer[]) =>
  total(answers.map(({ nodes }) => nodes)) / total(answers.map(({ ms }) => ms)) / 1000;

async function askNative(positions: string[]): Promise<TimedAnswer[]> {
  const engine = spawn(program("sternhalma"), ["engine"]);
  const replies = createInterface(engine.stdout);
  const answers = [];
  for (const position of positions) {
    const asked = performance.now();
    engine.stdin.write(JSON.stringify({ ask: "move", position, nodes: NODES, seed: 1 }) + "\n");
    const [line] = (await once(replies, "line")) as [string];
    answers.push({ ...(JSON.parse(line) as Answer), ms: performance.now() - asked });
  }
  engine.stdin.end();
  return answers;
}

for (const players of [2, 3, 4, 6]) {
  test(`search speed with ${players} players`, async ({ page }) => {
    const positions = positionsOfAGame(players, 2 * players + 1);
    await page.goto("./");
    const speeds = [];
    for (let repeat = 0; repeat < REPEATS; repeat++) {
      const native = millionsASecond(await askNative(positions));
      speeds.push({ native, browser: millionsASecond(await askWorker(page, positions, NODES)) });
    }
    const [native, browser] = [
      median(speeds.map(({ native }) => native)),
      median(speeds.map(({ browser }) => browser)),
    ];
    const share = median(speeds.map(({ native, browser }) => (100 * browser) / native));
    console.log(
      `${browser.toFixed(1)} million nodes a second, and ${native.toFixed(1)} natively: ${share.toFixed(0)}%`,
    );
    expect(share).toBeGreaterThanOrEqual(60);
  });
}

test("thinking time and memory, over a whole game at each table", async ({ page }) => {
  await page.goto("./");
  const games = [2, 3, 4, 6].map((players) => positionsOfAGame(players, 1));
  const times = (await askWorker(page, games.flat(), null)).map(({ ms }) => ms);
  const ofSix = times.slice(-games[3]!.length);
  const [move, round] = [Math.max(...times), Math.max(...ofSix.map((_, turn) => total(ofSix.slice(turn, turn + 5))))];
  const memories = page
    .workers()
    .map((worker) => worker.evaluate<number>("wasm_bindgen().then(({ memory }) => memory.buffer.byteLength)"));
  const megabytes = Math.max(...(await Promise.all(memories))) / 1e6;
  console.log(`Longest of ${times.length} moves: ${move.toFixed(0)} ms. Longest five in a row: ${round.toFixed(0)} ms`);
  console.log(`The worker's memory: ${megabytes.toFixed(1)} MB`);
  expect.soft(move).toBeLessThanOrEqual(1000);
  expect.soft(round).toBeLessThanOrEqual(3000);
  expect.soft(megabytes).toBeLessThan(64);
});
