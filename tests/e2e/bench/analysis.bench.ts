// Times the analysis board's first answer. It is no part of the tests.

import { expect, test } from "../support/fixtures";

for (const players of [2, 6]) {
  test(`the analysis board's first answer with ${players} players`, async ({ page }) => {
    await page.goto("./");
    await expect(page.getByRole("link", { name: "Analysis" })).toBeVisible();
    const device = await page.context().newCDPSession(page);
    await device.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    const ms = await page.evaluate(async (seats) => {
      const began = performance.now();
      location.hash = `#/analysis?seats=${seats}`;
      while (!document.querySelector(".board .arrow")) await new Promise(requestAnimationFrame);
      return performance.now() - began;
    }, Array(players).fill("human").join());
    console.log(`${ms.toFixed(0)} ms from opening the board to its arrows`);
    expect(ms).toBeLessThan(1000);
  });
}
