import type { Page } from "@playwright/test";
import { reader } from "./support/languages";
import { PushService } from "./support/push";
import { expect, test as base } from "./support/rooms";

const test = base.extend<{ pushService: PushService }>({
  pushService: async ({}, use) => {
    const service = await PushService.start();
    await use(service);
    service.stop();
  },
  relayFlags: ({ pushService }, use) =>
    use(["--web-push", "mailto:host@example.org", "--push-service", pushService.origin]),
});

/** A browser with no window has no notifications, no badge and no push service. These note what it is asked. */
async function standIn(
  page: Page,
  answer: NotificationPermission,
  subscription?: PushSubscriptionJSON,
): Promise<string[]> {
  const asked: string[] = [];
  await page.exposeFunction("note", (what: string) => void asked.push(what));
  await page.addInitScript(
    ([answer, subscription]) => {
      const { note } = window as unknown as { note: (what: string) => Promise<void> };
      class Notification {
        static permission = "default";
        static requestPermission = () => note("permission").then(() => (Notification.permission = answer));
        constructor(title: string, { body }: NotificationOptions) {
          void note(`${title} | ${body}`);
        }
      }
      Object.assign(window, { Notification });
      Object.assign(navigator, { setAppBadge: (count: number) => note(`badge ${count}`) });
      Object.assign(navigator.storage, { persist: () => note("persist") });
      Object.assign(PushManager.prototype, { subscribe: () => Promise.resolve({ toJSON: () => subscription }) });
    },
    [answer, subscription] as const,
  );
  return asked;
}

const hide = (page: Page): Promise<unknown> =>
  page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  });

test("the first screen, the title and the badge show a room that waits, unopened", async ({ visitor }) => {
  const [ann, bob] = [await visitor(), await visitor()];
  const asked = await standIn(bob.page, "denied");
  await bob.page.goto("./");
  await expect(bob.door("Join a game")).toBeVisible();
  await expect.poll(() => asked).toEqual(["badge 0"]);
  await bob.join(await ann.create("seats=human,friend&name1=Ann&pace=slow"), "Bob");
  await bob.leave();
  const card = bob.page.locator(".under-way li");
  await expect(card.locator("b")).toHaveText("Ann’s turn");
  await ann.click("o1-m5");
  await expect(card).toContainText("Your turn");
  await expect(bob.page).toHaveTitle("● Your turn · Chinese Checkers");
  await expect(ann.status).toContainText("You can close this page.");
  await expect.poll(() => asked).toEqual(["badge 0", "persist", "badge 1"]);

  await bob.button("Options").click();
  await bob.page.getByRole("switch", { name: "Notify me" }).click();
  await expect(bob.page.getByText("This browser blocks notifications")).toBeVisible();
  await expect(bob.page.getByRole("switch", { name: "Notify me" })).not.toBeChecked();
});

test("on request a hidden page notifies, and reactions are read, each in one's own language", async ({ visitor }) => {
  const [ann, bob, say] = [await visitor(undefined, "de"), await visitor(), reader("de")];
  const asked = await standIn(ann.page, "granted");
  const link = await ann.create("seats=friend,human&name2=Ann");
  await ann.page.getByRole("switch", { name: say("notify-me") }).check();
  await hide(ann.page);
  await bob.join(link, "Bob");
  const notices = (): string[] => asked.filter((what) => what.includes("|")).map((what) => what.split(" | ")[0]!);
  await expect.poll(notices).toEqual([say("friend-has-joined")]);
  await bob.click("o1-m5");
  await expect.poll(notices).toEqual([say("friend-has-joined"), say("your-turn")]);

  await bob.button("Say something").click();
  await bob.button("Oops!").click();
  await expect(ann.page.locator(".reaction")).toHaveText(`Bob: ${say("react-oops")}`);
  await ann.button(say("react")).click();
  await ann.page.getByRole("switch", { name: say("show-reactions") }).uncheck();
  await ann.button(say("react-thanks")).click();
  await expect(bob.page.locator(".reaction")).toHaveText("Ann: Thanks!");
  await expect(ann.page.locator(".reaction")).toHaveCount(0);
  await expect(bob.page.locator(".reaction")).toHaveCount(0);
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a push reaches a player who has gone, and a tap opens the room", async ({ visitor, pushService, relay }) => {
    const [ann, bob, say] = [await visitor(undefined, "fr"), await visitor(), reader("fr")];
    await standIn(ann.page, "granted", pushService.subscription);
    const started = ann.page.context().waitForEvent("serviceworker");
    const link = await ann.create("seats=friend,human&name2=Ann&pace=slow");
    await bob.join(link, "Bob");
    await ann.button(say("room")).click();
    await ann.page.getByRole("switch", { name: say("notify-me") }).check();
    await expect(ann.page.getByText(say("notify-when-closed"))).toBeVisible();
    await ann.page.goto("./relay.json");
    await expect(bob.players).toContainText("Away");
    await bob.click("o1-m5");
    await expect.poll(() => pushService.messages.length).toBe(1);

    const worker = await started;
    await worker.evaluate(`registration.showNotification = async (title, options) => (self.shown = { title, ...options });
      registration.getNotifications = async () => [];
      clients.openWindow = async (url) => (self.opened = url)`);
    const browser = await ann.page.context().newCDPSession(ann.page);
    const registered = new Promise<string>((resolve) =>
      browser.on(
        "ServiceWorker.workerRegistrationUpdated",
        ({ registrations: [first] }) => first && resolve(first.registrationId),
      ),
    );
    await browser.send("ServiceWorker.enable");
    const push = { origin: relay.url, registrationId: await registered, data: pushService.messages[0]! };
    await browser.send("ServiceWorker.deliverPushMessage", push);
    const shown = { title: say("your-turn"), body: expect.stringContaining("Bob"), lang: "fr" };
    await expect.poll(() => worker.evaluate("self.shown")).toMatchObject(shown);

    const tap = `dispatchEvent(Object.assign(new Event("notificationclick"), {
      notification: { tag: shown.tag, close() {} }, waitUntil: (opening) => opening.catch(() => {}) }))`;
    await worker.evaluate(tap);
    await expect.poll(() => worker.evaluate("self.opened")).toBe(link);
    await ann.page.goto("./#/rules");
    await expect(ann.page.getByRole("heading", { name: say("how-to-play") })).toBeVisible();
    await worker.evaluate(tap);
    await expect(ann.page).toHaveURL(link);
  });
});
