import { execFileSync, spawn } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, readdirSync, symlinkSync } from "node:fs";
import { resolve } from "node:path";
import { TARGET, after } from "./support/programs";
import { DIST, addressOf, end } from "./support/relay";
import { expect, test } from "./support/rooms";

const ARCHIVES = resolve(TARGET, "archives");

/** Into an empty `folder`. Gives the one folder that it makes there. */
function unpack(name: RegExp, folder: string): string {
  mkdirSync(folder);
  const archive = readdirSync(ARCHIVES).find((file) => name.test(file))!;
  execFileSync("tar", ["-xzf", resolve(ARCHIVES, archive), "-C", folder]);
  expect(readdirSync(folder)).toEqual(["sternhalma"]);
  return resolve(folder, "sternhalma");
}

test("the site's archive holds the site as it was built", ({}, testInfo) => {
  const site = resolve(unpack(/^sternhalma-site-/, testInfo.outputPath("an empty folder")), "site");
  expect(execFileSync("diff", ["-r", DIST, site], { encoding: "utf8" })).toBe("");
});

test("the site's programs do not name the folder that their libraries were built in", () => {
  const programs = readdirSync(DIST, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".wasm"));
  expect(programs).toHaveLength(2);
  expect(programs.filter((file) => readFileSync(resolve(DIST, file)).includes("registry/src"))).toEqual([]);
});

test("the relay sends the build's compressed copies, which the service worker does not list", async ({ relay }) => {
  const files = readdirSync(DIST, { recursive: true, encoding: "utf8" });
  for (const file of files.filter((file) => /\.(html|js|wasm)$/.test(file))) {
    for (const encoding of ["br", "gzip"]) {
      const response = await fetch(relay.url + file, { headers: { "accept-encoding": encoding } });
      expect(response.headers.get("content-encoding"), file).toBe(encoding);
      expect(readFileSync(resolve(DIST, file)).compare(Buffer.from(await response.arrayBuffer())), file).toBe(0);
    }
  }
  expect(readFileSync(resolve(DIST, "sw.js"), "utf8")).not.toMatch(/\.(br|gz)"/);
});

test("the full archive's README opens with how to run it, and its links lead to files there", ({}, testInfo) => {
  const folder = unpack(/^sternhalma-\d/, testInfo.outputPath("an empty folder"));
  const readme = readFileSync(resolve(folder, "README.md"), "utf8");
  expect(readme.split("```sh\n")[1]).toMatch(/^\.\/play /);
  const links = [...readme.matchAll(/]\((?!https:)([^)#]+)/g)].map(([, path]) => path!);
  expect(links).toContain("docs/hosting.md");
  expect(links.filter((path) => !existsSync(resolve(folder, path)))).toEqual([]);
});

test("the full archive runs the game with rooms by one command", async ({ visitor }, testInfo) => {
  const folder = unpack(/^sternhalma-\d/, testInfo.outputPath("an empty folder"));
  const shortcut = testInfo.outputPath("shortcut");
  symlinkSync(resolve(folder, "play"), shortcut);
  const flags = ["--listen", "127.0.0.1:0", "--log", "error"];
  const relay = spawn(shortcut, flags, { stdio: ["ignore", "pipe", "inherit"] });
  try {
    const [ann, bob] = [await visitor(), await visitor()];
    await bob.join(await ann.create("seats=human,friend", await addressOf(relay)), "Bob");
    await ann.page.bringToFront();
    await expect(ann.lobby).toBeHidden();
    await ann.click("o1-m5");
    await expect(bob.board).toHaveAttribute("data-position", after("o1-m5"));
  } finally {
    await end(relay, "SIGTERM");
  }
  expect(readdirSync(folder)).toContain("rooms.db");
  expect(execFileSync(resolve(folder, "sternhalma"), ["perft", "2"], { encoding: "utf8" })).toContain("196");
});
