import { GamePage, blockStorage, expect, test } from "./support/fixtures";
import { answerTo } from "./support/study";

test.use({ reducedMotion: "reduce", hasTouch: true });

test("puzzles of both kinds are solved by touch and by keys, and stay solved", async ({ game, page }) => {
  await page.goto("./");
  await page.getByRole("link", { name: "Puzzles" }).tap();
  await page.getByRole("link", { name: "1: Longest advance", exact: true }).tap();
  const [from, to] = answerTo(1)[0]!.split("-") as [string, string];
  await game.tap(from);
  await expect(game.spoken.last()).toContainText(`Picked ${from}`);
  expect(await game.landings()).toBe(0);
  await game.tap(to);
  await expect(game.status).toHaveText("Solved! 6 rows is the most.");

  await page.getByRole("link", { name: "Next" }).tap();
  await expect(game.status).toHaveText("3 moves left.");
  await game.button("Solution").tap();
  await expect(game.status).toContainText("3 of 3");
  await game.button("Restart").tap();
  for (const move of answerTo(2)) await page.keyboard.type(`${move}\n`);
  await expect(game.spoken.last()).toHaveText("Solved in 3 moves!");

  await game.button("Back").tap();
  await page.reload();
  await expect(page.getByRole("region", { name: "Easy" })).toContainText("2 of 204 solved");
  await expect(page.getByRole("link", { name: "2: Finish in 3, solved" })).toBeVisible();
  await game.leave();
  await expect(page.getByRole("link", { name: "Puzzle of the day" })).toContainText("1 day in a row");
});

test("the puzzle of the day follows the date", async ({ page }) => {
  const links = [];
  for (const time of ["2027-03-01T09:00", "2027-03-01T23:00", "2027-03-02T01:00"]) {
    await page.clock.setFixedTime(new Date(time));
    await page.goto("./#/puzzles");
    await page.reload();
    links.push(await page.getByRole("link", { name: "Puzzle of the day" }).getAttribute("href"));
  }
  expect(links[1]).toBe(links[0]);
  expect(links[2]).not.toBe(links[0]);
});

test("the puzzle of the day says that it is, and changes at midnight on an open page", async ({ page }) => {
  await page.clock.setFixedTime(new Date("2027-03-01T23:59"));
  await page.goto("./#/puzzles");
  const daily = page.getByRole("link", { name: "Puzzle of the day" });
  const yesterdays = (await daily.getAttribute("href"))!;
  await page.clock.setFixedTime(new Date("2027-03-02T00:00"));
  await expect(daily).not.toHaveAttribute("href", yesterdays);

  await daily.click();
  const heading = page.getByRole("heading", { name: "No." });
  await expect(heading).toContainText("Puzzle of the day");
  await page.clock.setFixedTime(new Date("2027-03-03T00:00"));
  await expect(heading).not.toContainText("Puzzle of the day");
});

test("Restart asks before it erases a crossing, and never comes under a second tap", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto("./#/puzzles/crossing");
  await game.tap("n4-m8-p2-l7");
  await game.button("Solution").scrollIntoViewIfNeeded();
  const { x, width } = (await game.button("Solution").boundingBox())!;
  await game.button("Solution").tap();
  expect(await game.button("Back to my crossing").boundingBox()).toMatchObject({ x, width });
  expect(await game.button("Back to my crossing").evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  await game.button("Back to my crossing").tap();

  await game.button("Restart").tap();
  await game.button("Keep going").tap();
  await expect(game.status).toHaveText("2 moves so far.");
  await game.button("Restart").tap();
  await game.button("Start again").tap();
  await expect(game.status).toHaveText("Your move.");
});

test("two tabs play one crossing", async ({ context, game }) => {
  const other = new GamePage(await context.newPage());
  for (const tab of [game, other]) {
    await tab.page.goto("./#/puzzles/crossing");
    await expect(tab.status).toHaveText("Your move.");
  }
  await game.click("n4-m8-p2-l7-o1-k7");
  await expect(other.status).toHaveText("3 moves so far.");
  await other.click("k7-j7");
  await expect(game.status).toHaveText("4 moves so far.");
});

test("damaged progress brings a warning", async ({ page }) => {
  const damaged = '{"version":1,"solved":[1,2,3';
  await page.goto("./");
  await page.evaluate((text) => localStorage.setItem("sternhalma.progress", text), damaged);
  await page.getByRole("link", { name: "Puzzles" }).click();
  await expect(page.getByRole("alert")).toContainText("Your saved puzzles are damaged");
});

test("the solo crossing is undone by its key, and the list keeps my best", async ({ game, page }) => {
  await page.goto("./#/puzzles/crossing");
  await game.click("n1-m5-m5-n1-n4-m8-p2-l7");
  await game.press("u");
  await expect(game.status).toHaveText("3 moves so far.");
  await game.click(
    "p2-l7-o1-k7-k7-j7-q1-i7-o3-k7-n3-h7-h7-g7-p1-f7-n1-h7-m8-e8-e8-d3-n2-n3-o2-c2-d3-d2-n3-m8-m8-e8-j7-d1-" +
      "l7-b1-k7-j7-j7-d3-g7-c3-i7-a1-h7-g7-g7-c1-f7-b2-e8-d4",
  );
  await expect(game.status).toHaveText("Across in 29 moves!");
  await game.button("Back").click();
  await expect(page.getByText("Your best is 29. The fewest possible is 27 moves.")).toBeVisible();
});

test("without storage a puzzle still works, and says that it is not saved", async ({ game, page }) => {
  await page.addInitScript(blockStorage);
  await page.goto("./#/puzzles/1");
  await game.click(answerTo(1)[0]!);
  await expect(game.status).toContainText("Solved");
  await expect(page.getByRole("alert")).toContainText("this browser blocks storage");
});

test("the list is one step from any puzzle, and shows the one that I left", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("./#/puzzles/999");
  await page.getByRole("link", { name: "All puzzles" }).click();
  const tile = page.getByRole("link", { name: /^70: / });
  await tile.click();
  await expect(page.getByRole("heading", { name: "No. 70" })).toBeVisible();
  await game.button("Back").click();
  await expect(tile).toBeFocused();
  await expect(tile).toBeInViewport();
});

const WAYS_BACK = {
  "the page's": (game: GamePage) => game.button("Back").click(),
  "the browser's": (game: GamePage) => game.page.goBack(),
};

for (const [way, goBack] of Object.entries(WAYS_BACK)) {
  test(`${way} Back leaves the list scrolled as it was`, async ({ game, page }) => {
    await page.clock.setFixedTime(new Date("2027-03-01T09:00"));
    await page.setViewportSize({ width: 360, height: 640 });
    await page.goto("./#/puzzles");
    for (const name of [/^40: /, /^70: /, /^Puzzle of the day/, /^The solo crossing/]) {
      const link = page.getByRole("link", { name });
      await link.evaluate((element) => element.scrollIntoView({ block: "end" }));
      const place = await link.boundingBox();
      await link.click();
      await expect(game.board).toBeVisible();
      await goBack(game);
      await expect(link).toBeFocused();
      expect(await link.boundingBox()).toEqual(place);
    }
  });
}
