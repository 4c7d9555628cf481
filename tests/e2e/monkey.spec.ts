// `INPUTS` says how many there are in all: half for games on one device, and half for rooms.

import { expect, mergeTests } from "@playwright/test";
import { test as onOneDevice } from "./support/fixtures";
import { Monkey } from "./support/monkey";
import { CLOSE } from "./support/programs";
import { test as inRooms } from "./support/rooms";

const test = mergeTests(onOneDevice, inRooms);

const EACH = 100;

const GAMES = [
  "seats=human,easy&moves=o1-m5",
  "seats=human,human,medium&moves=o1-m5",
  `seats=human,human,easy,human&position=${CLOSE}`,
  "seats=human,easy,human,easy,human,easy&rules=long-jumps,no-resting&moves=o1-m5",
];
const SCREENS = [
  { width: 360, height: 640 },
  { width: 1024, height: 768 },
  { width: 640, height: 360 },
];

test.use({ serviceWorkers: "allow", hasTouch: true, reducedMotion: "reduce" });
test.describe.configure({ timeout: 300_000 });

for (let seed = 0; seed < Number(process.env.INPUTS ?? 2 * EACH) / (2 * EACH); seed++) {
  test.describe(`monkey ${seed}`, () => {
    test.use({ viewport: SCREENS[seed % SCREENS.length] });

    test("breaks, blocks and loses nothing", async ({ game, page, site }) => {
      await game.open("seats=human,human&moves=n4-m8");
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      await game.open(GAMES[seed % GAMES.length]!);
      const monkey = new Monkey(game, site, seed);
      await Monkey.letLoose([monkey], EACH);
      expect(await monkey.goOnWithEveryGame()).toBeGreaterThan(0);
    });

    test("and a friend still agree about their room", async ({ visitor, relay }) => {
      const people = [await visitor(), await visitor()] as const;
      const link = await people[0].create(seed % 2 ? "seats=human,friend,easy" : "seats=human,friend");
      await people[1].join(link, "Bob");
      for (const { page } of people) await page.waitForFunction(() => navigator.serviceWorker.controller);
      const monkeys = people.map((person, index) => new Monkey(person, relay.url, 1000 * (index + 1) + seed, link));
      await Monkey.letLoose(monkeys, EACH);

      for (const { page } of people) await page.goto(link);
      for (const person of people) await expect(person.button("Room")).toHaveAttribute("title", "Connected");
      await expect(async () => expect(await people[0].position()).toBe(await people[1].position())).toPass({
        timeout: 30_000,
      });
    });
  });
}
