import { cp, readFile, rm, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { freePort, startNginx } from "./support/nginx";
import { ROOT, after } from "./support/programs";
import { DIST, Relay } from "./support/relay";
import { expect, test } from "./support/rooms";

const running: { stop(): Promise<void> }[] = [];

test.afterEach(() => Promise.all(running.splice(0).map((server) => server.stop())));

const firstRelayOrSecond = (link: string): 0 | 1 => (/#\/room\/[0-7]/.test(link) ? 0 : 1);

/** A plain file server with the site in a sub-folder. Gives the site's address and its `relay.json`. */
async function staticHost(folder: string): Promise<{ site: string; relayFile: string }> {
  await cp(DIST, resolve(folder, "files/star"), { recursive: true });
  await writeFile(resolve(folder, "files/index.html"), "Another site");
  const port = await freePort();
  const nginx = await startNginx(folder, port, `server { listen 127.0.0.1:${port}; root files; }`);
  running.push(nginx);
  return { site: `${nginx.url}star/`, relayFile: resolve(folder, "files/star/relay.json") };
}

test("with no relay, online play says why and local play is untouched", async ({ visitor }, testInfo) => {
  const { site, relayFile } = await staticHost(testInfo.outputPath());
  const ann = await visitor();
  await ann.page.goto(site);
  await ann.button("Play online").click();
  await expect(ann.alert).toContainText("No relay answers");
  await writeFile(relayFile, '{"relay": "relay.example.org"}');
  await ann.button("Try again").click();
  await expect(ann.alert).toContainText("relay.json cannot be read");
  await rm(relayFile);
  await ann.button("Try again").click();
  await expect(ann.alert).toContainText("No relay answers");

  await ann.button("New game").click();
  expect(await ann.page.evaluate(() => Object.keys(localStorage))).toEqual(["sternhalma.identity"]);
  await ann.button("Play").click();
  await ann.click("o1-m5");
  await expect(ann.moves).toHaveCount(2);
});

test("a static site names its relay in relay.json, and the relay must allow that site", async ({
  visitor,
  relay,
}, testInfo) => {
  const { site, relayFile } = await staticHost(testInfo.outputPath());
  const [ann, bob] = [await visitor(), await visitor()];
  await writeFile(relayFile, JSON.stringify({ relay: relay.url }));
  await ann.page.goto(`${site}#/room/new?seats=human,friend`);
  await expect(ann.alert).toHaveText("The relay does not take players from this site.");

  const willing = await Relay.start(["--allow-origin", new URL(site).origin]);
  running.push(willing);
  await writeFile(relayFile, JSON.stringify({ relay: willing.url }));
  await ann.button("Try again").click();
  await expect(ann.lobby).toBeVisible();
  await bob.join(ann.page.url(), "Bob");
  await ann.click("o1-m5");
  await expect(bob.board).toHaveAttribute("data-position", after("o1-m5"));
});

test("the shipped nginx configuration spreads rooms over two relays", async ({ visitor }, testInfo) => {
  const flags = ["--address-header", "X-Forwarded-For"];
  const relays = [await Relay.start(flags), await Relay.start(flags)] as const;
  const port = await freePort();
  const servers = (await readFile(resolve(ROOT, "crates/relay/deploy/nginx.conf"), "utf8"))
    .replace("127.0.0.1:8081", new URL(relays[0].url).host)
    .replace("127.0.0.1:8082", new URL(relays[1].url).host)
    .replace("listen 8080", `listen 127.0.0.1:${port}`)
    .replace("/opt/sternhalma/site", `"${DIST}"`);
  running.push(...relays);
  const nginx = await startNginx(testInfo.outputPath(), port, servers);
  running.push(nginx);

  const [ann, bob] = [await visitor(), await visitor()];
  const wasm = ann.page.waitForResponse(/app-.*\.wasm/);
  await ann.page.goto(nginx.url);
  expect((await wasm).headers()).toMatchObject({
    "content-encoding": "gzip",
    "cache-control": "public, max-age=31536000, immutable",
  });
  const links = new Map<0 | 1, string>();
  while (links.size < 2) {
    await ann.page.goto(`${nginx.url}#/room/new?seats=friend,human`);
    await expect(ann.page).toHaveURL(/#\/room\/[0-9a-f]{32}/);
    await expect(ann.lobby.getByRole("textbox", { name: "Link" })).toHaveValue(ann.page.url());
    links.set(firstRelayOrSecond(ann.page.url()), ann.page.url());
  }
  for (const [index, link] of links) {
    const entries = await relays[index].metric("entries_total");
    await bob.join(link, `Bob ${index}`);
    expect(await relays[index].metric("entries_total")).toBe(entries + 1);
  }

  // One relay's rooms wait for it, and the other's go on.
  await relays[0].kill();
  await bob.page.goto(links.get(1)!);
  await expect(bob.players).toContainText("Bob 1");
  await bob.click("o1-m5");
  await expect(bob.board).toHaveAttribute("data-position", after("o1-m5"));
  await bob.page.goto(links.get(0)!);
  await expect(bob.status).toContainText("Reconnecting");
  await bob.click("o3-m9");
  await relays[0].run();
  await expect(bob.board).toHaveAttribute("data-position", after("o3-m9"));
  expect(await readFile(testInfo.outputPath("access.log"), "utf8")).not.toContain("/ws/");
});
