import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT, program } from "./programs";

export const DIST = resolve(ROOT, "dist");

export async function end(child: ChildProcess, signal: NodeJS.Signals): Promise<void> {
  if (child.exitCode === null && child.signalCode === null && child.kill(signal)) await once(child, "exit");
}

/** What a relay prints as it starts, or nothing if it ends instead. */
export async function addressOf(relay: ChildProcess): Promise<string | undefined> {
  for await (const line of createInterface(relay.stdout!)) return line.slice(line.indexOf("http://"));
}

/** The real relay on a loopback port, with a database of its own. */
export class Relay {
  url = "";
  readonly folder = mkdtempSync(resolve(tmpdir(), "sternhalma-"));
  private child?: ChildProcess;

  private constructor(
    private readonly flags: string[],
    private readonly executable = program("sternhalma-relay"),
  ) {}

  /** It begins with a copy of `database`, if one is given. */
  static async start(flags = ["--site", DIST], database?: string): Promise<Relay> {
    const relay = new Relay(flags);
    if (database) copyFileSync(database, resolve(relay.folder, "rooms.db"));
    await relay.run();
    return relay;
  }

  /** Another version's relay and site: an unpacked archive, or a folder that holds its relay beside `dist`. */
  static async startFrom(folder: string, flags: string[] = []): Promise<Relay> {
    const site = ["site", "dist"].map((name) => resolve(folder, name)).find((path) => existsSync(path));
    if (!site) throw new Error(`${folder} holds neither site/ nor dist/`);
    const relay = new Relay(["--site", site, ...flags], resolve(folder, "sternhalma-relay"));
    await relay.run();
    return relay;
  }

  /** Runs it again on the same port, which a passing connection can hold for a moment. */
  async run(): Promise<void> {
    const listen = this.url ? new URL(this.url).host : "127.0.0.1:0";
    const flags = ["--listen", listen, "--db", resolve(this.folder, "rooms.db"), "--log", "warn", ...this.flags];
    for (let attempt = 0; attempt < 20; attempt++) {
      const child = (this.child = spawn(this.executable, flags, { stdio: ["ignore", "pipe", "inherit"] }));
      const url = await addressOf(child);
      if (url) return void (this.url = url);
      await sleep(100);
    }
    throw new Error("the relay ended without printing its address");
  }

  async kill(signal: NodeJS.Signals = "SIGKILL"): Promise<void> {
    if (this.child) await end(this.child, signal);
  }

  async stop(): Promise<void> {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }

  async metric(name: string): Promise<number> {
    const report = await (await fetch(`${this.url}metrics`)).text();
    const line = report.split("\n").find((line) => line.startsWith(`sternhalma_${name} `));
    return Number(line?.split(" ")[1] ?? 0);
  }
}
