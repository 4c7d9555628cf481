import { copyFile } from "node:fs/promises";
import { resolve } from "node:path";
import { fillStorage } from "./support/fixtures";
import { freePort, startNginx } from "./support/nginx";
import { after } from "./support/programs";
import { Wire, expect, test } from "./support/rooms";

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
});

test("after a restored backup, the relay's game is taken once the longer one can be saved", async ({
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
  await bob.page.evaluate(fillStorage);
  await bob.button("Use the relay’s game").click();
  await expect(bob.alert.last()).toContainText("storage is full");
  await bob.page.evaluate(() => localStorage.removeItem("ballast"));
  await bob.button("Use the relay’s game").click();
  await expect(bob.board).toHaveAttribute("data-position", after());
});

test("a page that is too old for the relay is told to update, and does not try again", async ({ visitor }) => {
  const ann = await visitor();
  let sockets = 0;
  await ann.page.clock.install();
  await ann.page.routeWebSocket(/\/ws\//, (client) => {
    const relay = client.connectToServer();
    sockets++;
    client.onMessage((frame) => relay.send(String(frame).replace(/"protocol":\d+/, '"protocol":0')));
  });
  await ann.page.goto("./#/room/new?seats=human,friend");
  await expect(ann.button("Reload")).toBeVisible();
  await ann.page.clock.runFor(120_000);
  await expect(ann.page.getByRole("heading")).toHaveText("This page must be updated");
  expect(sockets).toBe(1);
});

test("with storage blocked a room says that the seat is not saved", async ({ visitor }) => {
  const ann = await visitor();
  await ann.page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  });
  await ann.create("seats=human,friend");
  await expect(ann.lobby.getByText("This browser cannot save the room")).toBeVisible();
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

test("a proxy that drops the WebSocket upgrade is named as the cause", async ({ visitor, relay }) => {
  const [ann, port] = [await visitor(), await freePort()];
  const server = `server { listen 127.0.0.1:${port}; location / { proxy_pass ${relay.url}; } }`;
  const proxy = await startNginx(resolve(relay.folder, "nginx"), port, server);
  try {
    await ann.page.goto(`${proxy.url}#/room/new?seats=human,friend`);
    await expect(ann.alert).toContainText("a proxy on the way drops the WebSocket upgrade");
  } finally {
    await proxy.stop();
  }
});
