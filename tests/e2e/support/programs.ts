import { execFileSync, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { resolve } from "node:path";

export const ROOT = resolve(import.meta.dirname, "../../..");

const program = (name: string): string => resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "release", name);

export interface Server {
  url: string;
  stop(): void;
}

/** Starts the real server on a free loopback port. */
export async function serve(folder: string): Promise<Server> {
  const server = spawn(program("sternhalma-relay"), ["--listen", "127.0.0.1:0", "--site", folder], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  for await (const line of createInterface(server.stdout)) {
    const url = /http:\/\/\S+/.exec(line)?.[0];
    if (url) return { url, stop: () => server.kill() };
  }
  throw new Error("the server ended without printing its address");
}

export interface State {
  position: string;
  legal: string[];
  result: { winners: number[] } | null;
}

function ask(request: object): unknown {
  const input = JSON.stringify(request) + "\n";
  const reply = JSON.parse(execFileSync(program("sternhalma"), ["engine"], { input, encoding: "utf8" })) as object;
  if ("error" in reply) throw new Error(`the engine refused ${input}: ${String(reply.error)}`);
  return reply;
}

/** What the command-line engine says about a game, to check the page against. */
export function stateOf(game: { players: number; moves?: string[] } | { position: string; moves?: string[] }): State {
  return ask({ ask: "state", ...game }) as State;
}

export function goodMove(position: string): string {
  return (ask({ ask: "move", position, nodes: 20_000, seed: 1 }) as { move: string }).move;
}

/** The position of a two-player game after `moves`. */
export function after(...moves: string[]): string {
  return stateOf({ players: 2, moves }).position;
}
