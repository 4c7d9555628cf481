import type { Page } from "@playwright/test";
import { Chance } from "./chance";
import { expect, type GamePage } from "./fixtures";
import { goodMove, stateOf } from "./programs";

const KEYS =
  "ArrowUp ArrowDown ArrowLeft ArrowRight Enter Space Escape Backspace Tab Shift+Tab . , u y z x r w s v ? o 1 Home End";

/** What is meant to throw a game away, or leads out of the page. */
const OFF_LIMITS = "Discard|Download|file";

/** Someone who does anything at any time. */
export class Monkey {
  /** The latest last, for the report of a failure. */
  readonly deeds: string[] = [];
  private readonly chance: Chance;
  private readonly page: Page;
  private readonly positions = new Set<string>();
  private saves: string[] = [];
  private isOffline = false;

  constructor(
    private readonly game: GamePage,
    private readonly site: string,
    seed: number,
  ) {
    this.chance = new Chance(seed * 7919 + 1);
    this.page = game.page;
    this.page.on("dialog", (dialog) => void dialog.accept());
  }

  async act(): Promise<void> {
    const deeds: [weight: number, deed: () => Promise<unknown>][] = [
      [20, () => this.tapAnywhere()],
      [25, () => this.playWell()],
      [25, () => this.pressKey()],
      [18, () => this.useControl()],
      [3, () => this.pressKey("u")],
      [2, () => this.reload()],
      [4, () => this.travel()],
      [1, () => this.note("network", this.page.context().setOffline((this.isOffline = !this.isOffline)))],
    ];
    await this.chance.pick(deeds.flatMap(([weight, deed]) => Array<typeof deed>(weight).fill(deed)))();
    await this.check();
  }

  /** Opens each unfinished game from "My games", and sees that a move is made in it. */
  async goOnWithEveryGame(): Promise<number> {
    const rows = this.page.getByRole("button", { name: /^Continue: / });
    const saves = Object.values(await this.storedGames()).map((json) => JSON.parse(json) as Record<string, unknown>);
    const unfinished = saves.filter((save) => save.in_progress);
    await this.page.goto("about:blank");
    await this.page.goto(`${this.site}#/games`);
    await expect(this.page.getByRole("heading", { name: "My games" })).toBeVisible();
    await expect(this.page.getByText(/Damaged|newer version/)).toHaveCount(0);
    expect(await rows.count()).toBeGreaterThanOrEqual(unfinished.length);
    for (const { link } of unfinished) {
      await this.page.goto("about:blank");
      await this.page.goto(`${this.site}${String(link)}`);
      const before = await this.game.position();
      await expect(async () => {
        const now = await this.game.position();
        if (now !== before) return;
        // A plain step that every house rule allows is not known here, so the page's own hint says what to play.
        await this.game.button("Hint").click({ timeout: 1000 });
        await expect(this.game.status).toContainText("Try ", { timeout: 5000 });
        const field = this.page.getByRole("textbox", { name: "Type a move" });
        await field.fill(/Try (\S+)\./.exec(await this.game.status.innerText())![1]!);
        await field.press("Enter");
        expect(await this.game.position()).not.toBe(before);
      }).toPass({ timeout: 30_000 });
    }
    return unfinished.length;
  }

  private note<T>(deed: string, doing: Promise<T>): Promise<T> {
    this.deeds.push(deed);
    return doing;
  }

  private shown(): Promise<string | undefined> {
    return this.page.evaluate(() => document.querySelector<HTMLElement>("[data-position]")?.dataset.position);
  }

  private async storedGames(): Promise<Record<string, string>> {
    const stored = Object.entries(await this.game.stored());
    return Object.fromEntries(stored.filter(([key]) => key.startsWith("sternhalma.game.")));
  }

  /** Where the elements of `selector` can be touched, which leaves out what is hidden or covered. */
  private spots(selector: string): Promise<{ x: number; y: number; name: string }[]> {
    return this.page.evaluate((selector) => {
      return [...document.querySelectorAll<HTMLElement>(selector)].flatMap((element) => {
        const { left, top, width, height } = element.getBoundingClientRect();
        const [x, y] = [left + width / 2, top + height / 2];
        const surface = element.closest(".board") ?? element;
        const name = element.dataset.hole ?? element.ariaLabel ?? element.textContent;
        return surface.contains(document.elementFromPoint(x, y)) ? [{ x, y, name }] : [];
      });
    }, selector);
  }

  private async tap({ x, y, name }: { x: number; y: number; name: string }): Promise<void> {
    await this.note(`tap ${name}`, this.page.touchscreen.tap(x, y));
  }

  private async tapAnywhere(): Promise<void> {
    const holes = await this.spots("[data-position] [data-hole]");
    await (holes.length > 0 ? this.tap(this.chance.pick(holes)) : this.useControl());
  }

  private async playWell(): Promise<void> {
    const [position, holes] = [await this.shown(), await this.spots("[data-position] [data-hole]")];
    if (!position || holes.length === 0 || !position.includes("2") || stateOf({ position }).result)
      return this.useControl();
    const ends = goodMove(position).split("-");
    for (const hole of ends.flatMap((end) => holes.filter(({ name }) => name === end))) await this.tap(hole);
  }

  private async pressKey(key = this.chance.pick(KEYS.split(" "))): Promise<void> {
    const focused = await this.page.evaluate(() => document.activeElement?.closest("button, label, input")?.outerHTML);
    await this.note(
      `key ${key}`,
      this.page.keyboard.press(new RegExp(OFF_LIMITS).test(focused ?? "") ? "Escape" : key),
    );
  }

  private async useControl(): Promise<void> {
    const controls = await this.spots("button:enabled, a[href^='#'], label:has([type=checkbox], [type=radio])");
    const allowed = controls.filter(({ name }) => !new RegExp(OFF_LIMITS).test(name));
    await (allowed.length > 0 ? this.tap(this.chance.pick(allowed)) : this.pressKey("Escape"));
  }

  private async reload(): Promise<void> {
    const turns = (position = " 0"): number => Number(position.split(" ")[1]);
    const [before, isInGame] = [await this.shown(), /#\/(game\?|room\/\w{32})/.test(this.page.url())];
    await this.note("reload", this.page.reload());
    await expect(this.page.locator("#plain")).toHaveCount(0);
    // Computers may have moved on, but nothing may go back.
    if (isInGame && before)
      await expect.poll(async () => turns(await this.shown())).toBeGreaterThanOrEqual(turns(before));
  }

  private async travel(): Promise<void> {
    await (this.chance.below(3) > 0
      ? this.note("back", this.page.goBack())
      : this.note("forward", this.page.goForward()));
    if (!this.page.url().startsWith(this.site)) await this.page.goto(this.site);
    await expect(this.page.locator("#plain")).toHaveCount(0);
  }

  private async check(): Promise<void> {
    await expect(this.page.locator("#crash")).toBeHidden();
    const position = await this.shown();
    // The engine refuses a position that cannot be.
    if (position && !this.positions.has(position)) expect(stateOf({ position }).position).toBe(position);
    if (position) this.positions.add(position);
    const saves = Object.keys(await this.storedGames());
    expect(saves).toEqual(expect.arrayContaining(this.saves));
    this.saves = saves;
  }
}
