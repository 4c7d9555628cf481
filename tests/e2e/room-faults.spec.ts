import { copyFile, rm } from "node:fs/promises";
import { resolve } from "node:path";
import { after } from "./support/programs";
import { Wire, expect, test } from "./support/rooms";

test("a move that never arrived is sent after a reload, from the same seat", async ({ visitor }) => {
  const [ann, bob] = [await visitor(), await visitor()];
  const wire = await Wire.into(ann.page);
  const link = await ann.create("seats=human,friend");
  await bob.join(link, "Bob");
  await expect(ann.lobby).toBeHidden();
  wire.losing = "requests";
  await ann.click("o1-m5");
  await expect(ann.moves).toHaveText(["o1-m5"]);
  await expect(ann.board).toHaveAttribute("data-position", after());

  await ann.page.reload();
  for (const player of [ann, bob]) await expect(player.board).toHaveAttribute("data-position", after("o1-m5"));
  await expect(ann.page).toHaveURL(link);
  await expect(ann.players).toContainText("RedYou");
});

test("a silent socket is replaced within 25 seconds, and at once on a new network", async ({ visitor }) => {
  const [ann, bob] = [await visitor(), await visitor()];
  await bob.page.clock.install();
  const wire = await Wire.into(bob.page);
  await bob.join(await ann.create("seats=human,friend"), "Bob");
  await expect(ann.lobby).toBeHidden();
  // The last thing that Bob hears comes after his clock has stopped, so no real delay counts as silence.
  await bob.page.clock.pauseAt(await bob.page.evaluate(() => Date.now() + 60_000));
  await ann.click("o1-m5");
  await expect(bob.board).toHaveAttribute("data-position", after("o1-m5"));

  wire.losing = "everything";
  await bob.click("c1-e5");
  await bob.page.clock.runFor(25_000);
  for (const player of [ann, bob]) await expect(player.board).toHaveAttribute("data-position", after("o1-m5", "c1-e5"));
  expect(wire.sockets).toBe(2);

  wire.losing = "everything";
  await ann.click("o3-m9");
  await bob.page.evaluate(() => dispatchEvent(new Event("online")));
  await bob.page.clock.runFor(3_000);
  await expect(bob.board).toHaveAttribute("data-position", after("o1-m5", "c1-e5", "o3-m9"));
  expect(wire.sockets).toBe(3);
});

test("two tabs mirror one seat, on one socket each", async ({ visitor }) => {
  const [ann, bob] = [await visitor(), await visitor()];
  const second = await visitor(ann);
  const wires = [await Wire.into(ann.page), await Wire.into(second.page)];
  const link = await ann.create("seats=human,friend");
  await bob.join(link, "Bob");
  await second.page.goto(link);
  for (const [player, move] of [
    [second, "o1-m5"],
    [bob, "c1-e5"],
    [ann, "o3-m9"],
  ] as const) {
    await expect(player.status).toContainText("Your turn");
    await player.click(move);
  }
  await expect(second.board).toHaveAttribute("data-position", after("o1-m5", "c1-e5", "o3-m9"));
  expect(wires.map((wire) => wire.sockets)).toEqual([1, 1]);
});

test("an absent player's seat is lent to a computer, and is theirs again on their return", async ({ visitor }) => {
  const [ann, bob] = [await visitor(), await visitor()];
  const link = await ann.create("seats=human,friend");
  await bob.join(link, "Bob");
  await bob.page.goto("about:blank");
  await ann.click("o1-m5");
  await expect(ann.status).toContainText("Bob is away");
  await expect(ann.button("Wait")).toBeVisible();
  await ann.button("Lend the seat").click();
  await expect(ann.moves).toHaveCount(2);

  await bob.page.goto(link);
  await expect(ann.players).toContainText("BobOnline");
  await ann.click("o3-m9");
  await expect(bob.status).toContainText("Your turn");
});

test("a host on a new device watches, and is given the seat again", async ({ visitor }) => {
  const [ann, bob, newPhone] = [await visitor(), await visitor(), await visitor()];
  const link = await ann.create("seats=human,friend&name1=Ann");
  await bob.join(link, "Bob");
  await ann.page.close();
  await newPhone.page.goto(link);
  await expect(newPhone.lobby).toContainText("You are watching");
  await bob.button("Room").click();
  await bob.changeSeat("Red", "Free the seat for another device");
  await bob.button("Free the seat").click();
  await newPhone.button("Join").click();
  await expect(newPhone.players).toContainText("AnnYou");
  await newPhone.click("o1-m5");
  await expect(bob.board).toHaveAttribute("data-position", after("o1-m5"));
});

test("when the browser that runs a computer leaves, another takes over", async ({ visitor }) => {
  const [ann, bob] = [await visitor(), await visitor()];
  await ann.page.context().route("**/worker-loader.js", (route) => route.abort());
  await bob.join(await ann.create("seats=human,easy,friend"), "Bob");
  await ann.click("o1-m5");
  await expect(bob.moves.first()).toHaveText("o1-m5");
  await ann.page.close();
  await expect(bob.status).toContainText("Your turn");
  await expect(bob.moves).toHaveCount(2);
});

test("after a restored backup, one takes the relay's game and the other opens a new room", async ({
  visitor,
  relay,
}) => {
  const [ann, bob] = [await visitor(), await visitor()];
  const [database, backup] = [resolve(relay.folder, "rooms.db"), resolve(relay.folder, "backup.db")];
  const link = await ann.create("seats=human,friend&name1=Ann");
  await bob.join(link, "Bob");
  await relay.kill("SIGTERM");
  await copyFile(database, backup);
  await relay.run();
  await ann.click("o1-m5");
  await expect(bob.moves).toHaveCount(1);
  await relay.kill("SIGTERM");
  await copyFile(backup, database);
  await relay.run();

  await expect(bob.alert).toContainText("Its game has 0 moves, and the copy on this device has 1 move.");
  await bob.button("Use the relay’s game").click();
  await expect(bob.board).toHaveAttribute("data-position", after());
  await ann.button("New room from my copy").click();
  await expect(ann.page).not.toHaveURL(link);
  await expect(ann.lobby).toContainText("1 move played");
  await bob.join(ann.page.url(), "Bob");
  await bob.click("c1-e5");
  await expect(ann.board).toHaveAttribute("data-position", after("o1-m5", "c1-e5"));
});

test("after a lost database, the game goes on from this browser's copy", async ({ visitor, relay }) => {
  const ann = await visitor();
  await ann.create("seats=human,friend&moves=o1-m5");
  await relay.kill("SIGTERM");
  await rm(resolve(relay.folder, "rooms.db"));
  await relay.run();
  await expect(ann.page.getByRole("heading", { name: "The relay no longer has this room" })).toBeVisible();
  await ann.button("Play on this device").click();
  await ann.click("c1-e5");
  await expect(ann.board).toHaveAttribute("data-position", after("o1-m5", "c1-e5"));
});

test("a page that is too old for the relay is told to update, and does not try again", async ({ visitor }) => {
  const ann = await visitor();
  let sockets = 0;
  await ann.page.clock.install();
  await ann.page.routeWebSocket(/\/ws\//, (client) => {
    const relay = client.connectToServer();
    sockets++;
    client.onMessage((frame) => relay.send(String(frame).replace('"protocol":1', '"protocol":0')));
  });
  await ann.page.goto("./#/room/new?seats=human,friend");
  await expect(ann.button("Reload")).toBeVisible();
  await ann.page.clock.runFor(120_000);
  await expect(ann.page.getByRole("heading")).toHaveText("This page must be updated");
  expect(sockets).toBe(1);
});

test("with storage blocked a room plays, and says that the seat is not saved", async ({ visitor }) => {
  const [ann, bob] = [await visitor(), await visitor()];
  await ann.page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  });
  const link = await ann.create("seats=human,friend");
  await expect(ann.lobby.getByText("This browser cannot save the room")).toBeVisible();
  await bob.join(link, "Bob");
  await ann.click("o1-m5");
  await expect(bob.board).toHaveAttribute("data-position", after("o1-m5"));
});

test("a page left unattended on its turn is away, until it is touched", async ({ visitor }) => {
  const [ann, bob] = [await visitor(), await visitor()];
  await bob.page.clock.install();
  await bob.join(await ann.create("seats=human,friend"), "Bob");
  await ann.click("o1-m5");
  await expect(bob.status).toContainText("Your turn");
  await bob.page.clock.setSystemTime(await bob.page.evaluate(() => Date.now() + 180_000));
  await ann.button("Lend the seat").click();
  await expect(bob.moves).toHaveCount(2);
  await expect(ann.players).toContainText("BobAway, a computer plays");
  await bob.click("i5");
  await expect(ann.players).toContainText("BobOnline");
  await expect(bob.status).toContainText("A computer played 1 move in your seat.");
});
