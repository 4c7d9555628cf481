// `INPUTS` says how many there are in all. Each test gives 150.

import { expect, test } from "./support/fixtures";
import { Monkey } from "./support/monkey";
import { CLOSE } from "./support/programs";

const EACH = 150;

const GAMES = [
  "seats=human,easy&moves=o1-m5",
  "seats=human,human,medium&moves=o1-m5",
  `seats=human,human,easy,human&position=${CLOSE}`,
  "seats=human,easy,human,easy,human,easy&rules=long-jumps,no-resting&moves=o1-m5",
];

test.use({ serviceWorkers: "allow", hasTouch: true, reducedMotion: "reduce" });

for (let seed = 0; seed < Number(process.env.INPUTS ?? 2 * EACH) / EACH; seed++) {
  test(`monkey ${seed} breaks, blocks and loses nothing`, async ({ game, page, site }) => {
    test.setTimeout(300_000);
    await page.setViewportSize(
      [
        { width: 360, height: 640 },
        { width: 800, height: 600 },
      ][(seed % 3) & 1]!,
    );
    await game.open("seats=human,human&moves=n4-m8");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await game.open(GAMES[seed % GAMES.length]!);
    const monkey = new Monkey(game, site, seed);
    try {
      for (let input = 0; input < EACH; input++) await monkey.act();
      expect(await monkey.goOnWithEveryGame()).toBeGreaterThan(0);
    } finally {
      await test.info().attach("deeds", { body: monkey.deeds.slice(-30).join(", ") });
    }
  });
}
