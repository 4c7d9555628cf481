import { cp, readFile, rm, stat, writeFile } from "node:fs/promises";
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
  await ann.door("Invite friends").click();
  await ann.button("Get the link").click();
  await expect(ann.alert).toContainText("No relay answers");
  await writeFile(relayFile, '{"relay": "relay.example.org"}');
  await ann.button("Try again").click();
  await expect(ann.alert).toContainText("relay.json cannot be read");
  await rm(relayFile);
  await ann.button("Try again").click();
  await expect(ann.alert).toContainText("No relay answers");

  await ann.leave();
  expect(Object.keys(await ann.stored()).sort()).toEqual(["sternhalma.identity", "sternhalma.settings"]);
  await ann.door("Play the computer").click();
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
  const { pathname } = new URL((await wasm).url());
  const headers = {
    "content-type": "application/wasm",
    "content-encoding": "gzip",
    "content-length": String((await stat(`${DIST}${pathname}.gz`)).size),
    "cache-control": "public, max-age=31536000, immutable",
  };
  expect((await wasm).headers()).toMatchObject(headers);
  const proxied = await ann.page.request.get((await wasm).url(), { headers: { via: "1.1 proxy" } });
  expect(proxied.headers()).toMatchObject(headers);
  const [links, codes] = [new Map<0 | 1, string>(), new Map<string, string>()];
  while (links.size < 2) {
    await ann.page.goto(`${nginx.url}#/room/new?seats=friend,human`);
    await expect(ann.page).toHaveURL(/#\/room\/[0-9a-f]{32}/);
    await expect(ann.lobby.getByRole("textbox", { name: "Link" })).toHaveValue(ann.page.url());
    links.set(firstRelayOrSecond(ann.page.url()), ann.page.url());
    codes.set(ann.page.url(), await ann.roomCode());
  }
  for (const [index, link] of links) {
    await bob.page.goto(`${nginx.url}#/join/${codes.get(link)}`);
    await expect(bob.page).toHaveURL(link);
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

  // Neither the relay that was down nor a mistyped address has put a room's id in a log.
  expect((await fetch(`${links.get(0)!.replace("#/room", "ws")}/`)).status).toBe(404);
  for (const log of ["access.log", "error.log"])
    expect(await readFile(testInfo.outputPath(log), "utf8")).not.toContain("/ws/");
});
