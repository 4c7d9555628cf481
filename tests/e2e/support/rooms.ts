import { test as base, expect, type BrowserContext, type Locator, type Page } from "@playwright/test";
import { GamePage, seedChance } from "./fixtures";
import { DIST, Relay } from "./relay";

/** A tab in a room. */
export class RoomPage extends GamePage {
  readonly lobby: Locator;
  readonly players: Locator;
  readonly alert: Locator;
  readonly code: Locator;
  readonly timer: Locator;

  constructor(page: Page) {
    super(page);
    this.lobby = page.getByRole("region", { name: "Room" });
    this.players = page.getByRole("list", { name: "Players" });
    this.alert = page.getByRole("alert");
    this.code = page.locator(".room-code b");
    this.timer = page.getByRole("timer");
  }

  /** Gives the room's link. */
  async create(query: string, site = "./"): Promise<string> {
    await this.page.goto(`${site}#/room/new?${query}`);
    await expect(this.board).toBeVisible();
    return this.page.url();
  }

  async join(link: string, name: string): Promise<void> {
    await this.page.goto(link);
    await this.page.getByRole("textbox", { name: "Your name" }).fill(name);
    await this.button("Join").click();
    await expect(this.players).toContainText(name);
  }

  /** The code, once the relay has given it. */
  async roomCode(): Promise<string> {
    await expect(this.code).toHaveText(/^\w{3}-\w{3}$/);
    return this.code.innerText();
  }

  /** On "Join a game". */
  async enter(text: string): Promise<void> {
    await this.page.getByRole("textbox", { name: "Code or link" }).fill(text);
    await this.button("Join").click();
  }

  async changeSeat(colour: string, label: string): Promise<void> {
    await this.page.getByRole("combobox", { name: `Change ${colour}’s seat` }).selectOption({ label });
  }
}

/** Stands between a tab and the real relay, to lose frames and sockets. */
export class Wire {
  losing: "nothing" | "requests" | "answers" | "everything" = "nothing";
  sockets = 0;
  private drop?: () => Promise<void>;

  static async into(page: Page): Promise<Wire> {
    const wire = new Wire();
    await page.routeWebSocket(/\/ws\//, (client) => {
      const relay = client.connectToServer();
      const number = ++wire.sockets;
      const passes = (kind: string): boolean => ![kind, "everything"].includes(wire.losing) && number === wire.sockets;
      wire.losing = "nothing";
      wire.drop = async () => void (await Promise.all([client.close(), relay.close()]));
      client.onMessage((frame) => passes("requests") && relay.send(frame));
      relay.onMessage((frame) => passes("answers") && client.send(frame));
    });
    return wire;
  }

  async cut(): Promise<void> {
    await this.drop?.();
  }
}

interface Fixtures {
  relay: Relay;
  /** Beside those that serve the site. */
  relayFlags: string[];
  /** Opens a tab in a new browser profile with that `locale`, or in the profile of `beside`. */
  visitor: (beside?: RoomPage, locale?: string) => Promise<RoomPage>;
}

export const test = base.extend<Fixtures>({
  relayFlags: [[], { option: true }],
  relay: async ({ relayFlags }, use) => {
    const relay = await Relay.start(["--site", DIST, ...relayFlags]);
    await use(relay);
    await relay.stop();
  },
  visitor: async ({ browser, relay, colorScheme, viewport, hasTouch }, use) => {
    const profiles: BrowserContext[] = [];
    const errors: string[] = [];
    let tabs = 0;
    await use(async (beside, locale) => {
      if (!beside)
        profiles.push(
          await browser.newContext({
            baseURL: relay.url,
            reducedMotion: "reduce",
            colorScheme,
            viewport,
            hasTouch,
            locale,
          }),
        );
      const page = await (beside?.page.context() ?? profiles.at(-1)!).newPage();
      page.on("pageerror", (error) => errors.push(error.message));
      page.on("console", (line) => line.text().includes("Content Security Policy") && errors.push(line.text()));
      await page.addInitScript(seedChance, ++tabs);
      return new RoomPage(page);
    });
    await Promise.all(profiles.map((profile) => profile.close()));
    expect(errors).toEqual([]);
  },
});

export { expect };
