import { after } from "./support/programs";
import { expect, test } from "./support/rooms";

test("a host chooses the seats and the clock, and a friend gets in by the code", async ({ visitor }) => {
  const [ann, bob] = [await visitor(), await visitor()];
  await ann.page.goto("./#/new/friends");
  await ann.page.getByRole("radio", { name: "3 players" }).check();
  await ann.page.getByLabel("Who plays Yellow").selectOption("Easy");
  await ann.page.getByRole("radio", { name: "Slow" }).check();
  await ann.page.getByRole("combobox", { name: "Clock" }).selectOption("3 days a move");
  await ann.button("Get the link").click();
  const code = await ann.roomCode();

  await bob.page.goto("./");
  await bob.door("Join a game").click();
  await bob.enter("hello");
  await expect(bob.alert).toContainText("There is no code or link in that");
  await bob.enter("aaa aaa");
  await expect(bob.alert).toContainText("No room has the code AAA-AAA");
  await bob.enter(`Come and play! The code is ${code.toLowerCase()}, see you`);
  await expect(bob.lobby).toContainText("3 players · 3 days a move");
  await expect(bob.page).toHaveURL(ann.page.url());
  await bob.button("Join").click();
  await ann.click("o1-m5");
  await expect(bob.status).toContainText("Red moved just now.");
  await expect(bob.timer).toHaveText("72 h");

  await bob.page.goto(`./#/join/${code}`);
  await expect(bob.alert).toContainText("it has lapsed");
});

test("a private link moves a seat, with the host's rights, while the friend is away", async ({ visitor }) => {
  const [ann, bob, phone] = [await visitor(), await visitor(), await visitor()];
  const link = await ann.create("seats=human,friend&name1=Ann");
  await bob.join(link, "Bob");
  await bob.page.close();
  await expect(ann.players).toContainText("Away");
  await ann.button("Room").click();
  await ann.button("Move my seat to another device").click();
  await expect(ann.page.getByRole("dialog").getByRole("img", { name: "QR code" })).toBeVisible();
  const seat = await ann.page.getByRole("textbox", { name: "Private link to my seat" }).inputValue();
  await ann.page.close();

  await phone.page.goto("./#/join");
  await phone.enter(seat);
  await expect(phone.status).toContainText("Your turn");
  await expect(phone.page).toHaveURL(link);
  await phone.page.reload();
  await expect(phone.board).toBeVisible();
  await phone.click("o1-m5");
  await expect(phone.board).toHaveAttribute("data-position", after("o1-m5"));
  await phone.button("Room").click();
  await expect(phone.page.getByRole("switch", { name: "Allow hints" })).toBeEnabled();
});

test("one file takes games and seats along, and a damaged one changes nothing", async ({ visitor }) => {
  const [ann, bob, tablet] = [await visitor(), await visitor(), await visitor()];
  await bob.join(await ann.create("seats=human,friend&name1=Ann"), "Bob");
  await ann.open("seats=human,human&name1=Zoë&moves=n4-m8");
  await ann.page.goto("./#/games");
  await expect(ann.page.getByText("holds the keys to your seats")).toBeVisible();
  const [download] = await Promise.all([ann.page.waitForEvent("download"), ann.button("Export everything").click()]);
  const buffer = Buffer.concat(await (await download.createReadStream()).toArray());
  expect(buffer.toString()).toContain("holds the keys to your seats");

  await tablet.page.goto("./#/games");
  const choose = (buffer: Buffer): Promise<void> =>
    tablet.page.getByLabel("Import everything").setInputFiles({ name: "all.json", mimeType: "text/plain", buffer });
  await choose(buffer.subarray(0, -20));
  await expect(tablet.alert).toHaveText("That file is damaged or cut short. Nothing was changed.");
  await choose(Buffer.alloc(17 << 20));
  await expect(tablet.alert).toContainText("over 16 MB");
  expect(await tablet.stored()).toEqual({});
  await choose(buffer);
  await expect(tablet.alert).toHaveText("Imported. New or updated games: 1. Rooms: 1.");
  await choose(Buffer.from(`\ufeff${buffer.toString()}\r\n`, "utf16le"));
  await expect(tablet.alert).toHaveText("This device already has everything in that file.");
  await expect(tablet.listed("Unfinished")).toContainText("Zoë");
  await tablet
    .listed("Rooms")
    .getByRole("button", { name: /^Continue/ })
    .click();
  await expect(tablet.board).toBeVisible();
  await tablet.click("o1-m5");
  await expect(bob.board).toHaveAttribute("data-position", after("o1-m5"));
});
