import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Page } from "@playwright/test";
import { ROOT, goodMove, stateOf } from "./programs";

/** The moves of a puzzle's answer, from the site's own file. */
export function answerTo(number: number): string[] {
  const line = readFileSync(resolve(ROOT, "assets/puzzles.txt"), "utf8").split("\n")[number];
  return line!.split(" ")[2]!.split(",");
}

/** Gives this device a past on the ladder, such as "won lost", and reloads. */
export async function storeLadderGames(page: Page, outcomes: string): Promise<void> {
  const games = outcomes.split(" ").map((outcome, id) => ({ id, rung: 5, opponent_rating: 1400, outcome }));
  await page.evaluate((log) => localStorage.setItem("sternhalma.ladder", log), JSON.stringify({ version: 1, games }));
  await page.reload();
}

/** A whole game for two, in which the first player throws away its second move. */
export function gameWithASlip(): string[] {
  const moves = ["n4-m8", "d1-e6", "m8-n4"];
  for (let state = stateOf({ players: 2, moves }); !state.result; state = stateOf({ players: 2, moves })) {
    moves.push(goodMove(state.position));
  }
  return moves;
}
