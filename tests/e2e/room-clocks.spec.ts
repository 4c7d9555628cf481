import { expect, test, type RoomPage } from "./support/rooms";
import { SCREENS } from "./support/visibility";

const seconds = async (player: RoomPage): Promise<number> => parseInt(await player.timer.innerText());

test("devices hours apart count down together, and a computer moves when time is up", async ({ visitor }) => {
  const [ann, bob] = [await visitor(), await visitor()];
  await bob.page.clock.setSystemTime(Date.now() + 5 * 3_600_000);
  await bob.join(await ann.create("seats=human,friend&name1=Ann&clock=15"), "Bob");
  await expect(ann.timer).toHaveAccessibleName("The clock is not running.");
  await ann.click("o1-m5");
  await expect(bob.timer).toHaveAccessibleName("Your time");
  await expect.poll(() => seconds(ann)).toBeLessThan(12);
  await expect.poll(async () => (await seconds(ann)) - (await seconds(bob))).toBe(0);
  await expect(bob.spoken.last()).toHaveText("Less than 5 seconds left for your move.");
  await expect(bob.moves.last().getByRole("img", { name: "Made by a computer" })).toBeVisible();
  await expect(ann.status).toContainText("Time ran out, so a computer moved for Bob.");
  expect(await ann.position()).toBe(await bob.position());
});

test("neither the longest countdown nor the reactions cover a hole", async ({ visitor }) => {
  const ann = await visitor();
  await ann.create("seats=human,human,human,human,human,human&clock=1d");
  await expect(ann.timer).toHaveText("24 h");
  await ann.timer.evaluate((timer) => (timer.textContent = "59 min"));
  for (const screen of SCREENS) {
    await ann.page.setViewportSize(screen);
    await expect.poll(() => ann.coveredHoles(), { message: JSON.stringify(screen) }).toEqual([]);
  }
});

test("a pause is agreed, and a relay's restart costs no time", async ({ visitor, relay }) => {
  const [ann, bob] = [await visitor(), await visitor()];
  await bob.join(await ann.create("seats=human,friend&name1=Ann&clock=60"), "Bob");
  await ann.click("o1-m5");
  await expect.poll(() => seconds(bob)).toBeLessThan(60);
  const before = await seconds(bob);
  await relay.kill();
  await expect(bob.timer).toBeHidden();
  await relay.run();
  await expect.poll(() => seconds(bob)).toBeGreaterThanOrEqual(before);

  await bob.button("Ask to pause the clock").click();
  await expect(ann.alert).toContainText("Bob asks to pause the clock.");
  await ann.button("Accept").click();
  await expect(bob.timer).toHaveAccessibleName("The clock is paused.");
  await ann.button("Start the clock again").click();
  await expect(bob.status).toContainText("Ann started the clock again.");
});
