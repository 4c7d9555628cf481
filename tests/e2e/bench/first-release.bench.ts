// What this build writes, in the hands of a real build of the first release. BASELINE names that build.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { ROOT } from "../support/programs";
import { Relay } from "../support/relay";
import { expect, test } from "../support/rooms";

const promised = (name: string): string => readFileSync(resolve(ROOT, "tests/promises/2", name), "utf8");

const LINKS = promised("links.txt").trim().split("\n");
const HEAD_START = /position=.*/.exec(LINKS.at(-1)!)![0];

test.use({ serviceWorkers: "block" });

if (process.env.BASELINE) {
  let old: Relay;

  test.beforeAll(async () => void (old = await Relay.startFrom(resolve(ROOT, process.env.BASELINE!))));

  test.afterAll(() => old.stop());

  test("it refuses each link of version 2, and plays a head start", async ({ visitor }) => {
    const game = await visitor();
    for (const link of LINKS.filter((link) => link.includes("v=2"))) {
      await game.page.goto("about:blank");
      await game.page.goto(old.url + link);
      await expect(game.page.getByText("version 2 of the link format"), link).toBeVisible();
    }
    await game.page.goto(`${old.url}#/game?seats=human,easy&${HEAD_START}`);
    await expect(game.board).toHaveAttribute("data-position", decodeURIComponent(HEAD_START).split("=")[1]!);
  });

  test("it keeps what version 2 stored, and asks for an update", async ({ visitor }) => {
    const { page } = await visitor();
    const stored = JSON.parse(promised("storage.json")) as Record<string, string>;
    await page.goto(`${old.url}relay.json`);
    await page.evaluate((stored) => void Object.assign(localStorage, stored), stored);
    await page.goto(`${old.url}#/games`);
    // That release has no row for the puzzles' progress.
    const listed = Object.entries(stored).filter(([key]) => key !== "sternhalma.progress");
    const newer = listed.filter(([, json]) => json.startsWith('{"version":2'));
    await expect(page.getByText("From a newer version: update to open it")).toHaveCount(newer.length);
    expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(stored);

    await page.getByRole("textbox").fill(promised("records/colours.txt"));
    await page.getByRole("button", { name: "Import", exact: true }).click();
    await expect(page.getByText("in version 2 of the format")).toBeVisible();
  });

  test("it must be updated for a room of version 2, and plays in one of version 1", async ({ visitor, relay }) => {
    const bob = await visitor();
    // The old page, from the address of the new relay. Chromium takes a page that is handed over so for a public one.
    await bob.page.context().grantPermissions(["local-network-access"]);
    await bob.page.context().route(`${relay.url}**`, async (route) => {
      await route.fulfill({ response: await route.fetch({ url: route.request().url().replace(relay.url, old.url) }) });
    });
    for (const fields of ["marbles=15", "rules=leave-home", "clock=30", "pace=slow", HEAD_START]) {
      // A tab's chance is seeded, so after a reload it would draw the same room again.
      const host = await visitor();
      await bob.page.goto(await host.create(`seats=human,friend&${fields}`));
      await expect(bob.page.getByText("This page must be updated"), fields).toBeVisible();
      await bob.page.goto("about:blank");
    }
    const ann = await visitor();
    await bob.join(await ann.create("seats=human,friend&rules=long-jumps&moves=o1-m5"), "Bob");
    await bob.click("c1-e5");
    await expect(ann.moves).toHaveCount(2);
    await ann.button("Say something").click();
    await ann.button("Good move!").click();
    await ann.click("n4-m8");
    await expect(bob.moves).toHaveCount(3);
  });

  test("its relay serves this page a plain room, and says that it is too old for the rest", async ({
    visitor,
    relay,
  }) => {
    const oldRelay = await Relay.startFrom(resolve(ROOT, process.env.BASELINE!), ["--allow-origin", "*"]);
    const [ann, bob] = [await visitor(), await visitor()];
    for (const { page } of [ann, bob])
      await page.route(`${relay.url}relay.json`, (route) => route.fulfill({ json: { relay: oldRelay.url } }));
    await bob.join(await ann.create("seats=human,friend"), "Bob");
    await ann.click("o1-m5");
    await expect(bob.moves).toHaveCount(1);
    for (const path of ["room/new?seats=human,friend&clock=30", "join/K7M2QX"]) {
      await ann.page.goto(`./#/${path}`);
      await expect(ann.alert).toContainText("The relay is older than this page");
    }
    await oldRelay.stop();
  });
}
