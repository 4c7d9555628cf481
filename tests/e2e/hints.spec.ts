import { ONE_TO_GO } from "./support/programs";
import { Wire, expect, test } from "./support/rooms";

test("a hint is drawn and spoken, and marks the game", async ({ visitor }) => {
  const game = await visitor();
  await game.open(`seats=human,hard&position=${ONE_TO_GO}`);
  await game.press("z");
  await expect(game.status).toContainText("Try e5-d1. Wins the game.");
  await expect(game.spoken.last()).toHaveText("Try e5-d1. Wins the game.");
  await expect(game.board.locator(".arrow.hint")).toBeVisible();
  await game.click("e5-d1");
  await expect(game.board.locator(".arrow.hint")).toBeHidden();
  await game.page.goto("./#/games");
  await expect(game.listed("Finished")).toContainText("You win! · with hints");
  await expect(game.page.getByRole("columnheader", { name: "Lost" })).toHaveCSS("padding-left", "10px");
});

test("a room has hints only once its host allows them", async ({ visitor }) => {
  const [ann, bob] = [await visitor(), await visitor()];
  await bob.join(await ann.create("seats=human,friend&moves=o1-m5"), "Bob");
  await expect(ann.lobby).toBeHidden();
  await expect(bob.button("Hint")).toBeHidden();
  await ann.button("Room").click();
  await ann.page.getByRole("switch", { name: "Allow hints" }).check();
  await bob.button("Hint").click();
  await expect(bob.status).toContainText(/Try \w+-\w+\./);
  await expect(ann.board.locator(".arrow.hint")).toBeHidden();
});

test("the host's switch stays where it is put while the relay's answer is on its way", async ({ visitor }) => {
  const ann = await visitor();
  const wire = await Wire.into(ann.page);
  await ann.create("seats=human,friend");
  const hints = ann.page.getByRole("switch", { name: "Allow hints" });
  await expect(hints).toBeEnabled();
  wire.losing = "answers";
  await hints.click();
  await expect.poll(async () => Object.keys(await ann.stored()).join()).toContain("sternhalma.drafts");
  await expect(hints).toBeChecked();
  await wire.cut();
  await expect.poll(async () => Object.keys(await ann.stored()).join()).not.toContain("sternhalma.drafts");
  await expect(hints).toBeChecked();
});

test("a suggested chain is drawn along its route, and nowhere else", async ({ visitor }) => {
  const game = await visitor();
  await game.page.goto("./#/learn/3");
  await game.click("m7-m8");
  const casing = game.board.locator(".hint .casing");
  await expect(casing).toHaveAttribute("d", /Q.*Q/);
  const lines = await game.board.locator(".hint path").evaluateAll((paths) => {
    const stroked = paths.filter((path) => getComputedStyle(path).stroke !== "none");
    return stroked.map((path) => path.getAttribute("d"));
  });
  const route = await casing.getAttribute("d");
  expect(lines).toEqual([route, route]);
});
