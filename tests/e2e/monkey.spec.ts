// `INPUTS` says how many there are in all.

import { expect, test } from "./support/fixtures";
import { Monkey } from "./support/monkey";
import { CLOSE } from "./support/programs";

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

for (let seed = 0; seed < Number(process.env.INPUTS ?? EACH) / EACH; seed++) {
  test.describe(`monkey ${seed}`, () => {
    test.use({ viewport: SCREENS[seed % SCREENS.length] });

    test("breaks, blocks and loses nothing", async ({ game, page, site }) => {
      await game.open("seats=human,human&moves=n4-m8");
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      await game.open(GAMES[seed % GAMES.length]!);
      const monkey = new Monkey(game, site, seed);
      await monkey.letLoose(EACH);
      expect(await monkey.goOnWithEveryGame()).toBeGreaterThan(0);
    });
  });
}
