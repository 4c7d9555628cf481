import { expect, test } from "./support/fixtures";
import { stateOf } from "./support/programs";

test("two people start a hot-seat game under their own names", async ({ page, game }) => {
  await page.goto("./");
  await game.door("Play on this device").click();
  await page.getByLabel("Red’s name").fill("Ada");
  await page.getByLabel("Blue’s name").fill("<b>Bo</b>");
  await page.getByRole("combobox", { name: "Who starts" }).selectOption("<b>Bo</b>");
  await game.button("Play").click();
  await expect(game.status).toContainText("<b>Bo</b>’s turn");
});

for (const players of [2, 6]) {
  test(`${players} players start from the settings, and a round is played`, async ({ page, game }) => {
    await page.goto("./#/new/computer");
    await page.getByRole("radio", { name: `${players} players` }).check();
    await page.getByRole("radio", { name: players > 2 ? "Medium" : "Hard" }).check();
    await game.button("Play").click();
    await expect(game.board).toHaveAttribute("data-position", stateOf({ players }).position);
    await expect(game.board.locator("[data-hole]")).toHaveCount(121);
    await expect(page.getByRole("list", { name: "Players" }).getByRole("listitem")).toHaveCount(players);

    await game.click("o1-m5");
    await expect(game.moves).toHaveCount(players);
    await expect(game.status).toContainText("Your turn");
    const moves = await game.moves.allTextContents();
    await expect(game.board).toHaveAttribute("data-position", stateOf({ players, moves }).position);
  });
}

test("each door remembers its choices", async ({ page }) => {
  await page.goto("./#/new/device");
  await page.getByRole("radio", { name: "4 players" }).check();
  await page.getByLabel("Green’s name").fill("Gus");
  await page.getByLabel("Who plays Green").selectOption("Medium");
  await page.getByLabel("Colour of player 4").selectOption("White");
  await page.getByRole("combobox", { name: "Who starts" }).selectOption("Gus");
  await page.goto("./#/new/computer");
  await expect(page.getByRole("radio", { name: "2 players" })).toBeChecked();
  await page.goto("./#/new/device");
  await page.reload();
  await expect(page.getByRole("radio", { name: "4 players" })).toBeChecked();
  await expect(page.getByLabel("White’s name")).toHaveValue("Gus");
  await expect(page.locator("option:checked")).toContainText(["White", "Medium", "Gus"]);
});

test("a regular is one tap from their last kind of game, in their colour", async ({ page, game }) => {
  await page.goto("./#/new/computer");
  await page.getByRole("radio", { name: "Hard" }).check();
  await page.getByRole("radio", { name: "Green" }).check();
  await game.button("Play").click();
  await game.leave();
  await expect(game.button("Play")).toHaveAccessibleDescription(/Against Hard computer/);
  await game.button("Play").click();
  await expect(page).toHaveURL(/seats=human,hard&colours=green,blue/);
});

test("on a small phone all of the first screen is in sight, for a newcomer and with games under way", async ({
  page,
  game,
}) => {
  const expectAllInSight = async (count: number): Promise<void> => {
    const controls = page.getByRole("main").locator("a:visible, button:visible");
    await expect(controls).toHaveCount(count);
    for (const control of await controls.all()) await expect(control).toBeInViewport({ ratio: 1 });
  };
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("./");
  await expectAllInSight(18);
  await game.open("seats=human,human&moves=o1-m5");
  await game.leave();
  await expectAllInSight(17);
  for (const move of ["o3-m9", "n1-m5", "n2-m7"]) await game.open(`seats=human,human&moves=${move}`);
  await game.leave();
  await expectAllInSight(19);
  await page.setViewportSize({ width: 640, height: 360 });
  await expectAllInSight(19);
});

test("a chosen theme outranks the system's, from before the game has loaded", async ({ page, game }) => {
  const root = page.locator("html");
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto("./");
  await expect(root).toHaveCSS("background-color", "rgb(17, 19, 20)");
  await page.emulateMedia({ colorScheme: "light" });
  await expect(root).toHaveCSS("background-color", "rgb(230, 220, 202)");
  await game.inOptions(() => page.getByRole("radio", { name: "Dark" }).check());
  await expect(root).toHaveCSS("background-color", "rgb(17, 19, 20)");
  await page.route("**/*.wasm", (route) => route.abort());
  await page.reload();
  await expect(root).toHaveCSS("background-color", "rgb(17, 19, 20)");
});

test("a chat app finds a title and a picture of the size that the page gives", async ({ page }) => {
  const told = (name: string): Promise<string | null> =>
    page.locator(`[property="og:${name}"]`).getAttribute("content");
  await page.goto("./");
  expect(await told("title")).toBe("Chinese Checkers");
  const size = await page.evaluate(
    async (address) => {
      const picture = await createImageBitmap(await (await fetch(address?.split("/").at(-1) ?? "")).blob());
      return [picture.width, picture.height].map(String);
    },
    await told("image"),
  );
  expect(size).toEqual([await told("image:width"), await told("image:height")]);
});
