import { spawn, type ChildProcess } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { expect } from "@playwright/test";
import { Builder, By, until, type WebDriver, type WebElement } from "selenium-webdriver";
import { freePort } from "../support/nginx";
import { end } from "../support/relay";

export type Engine = "Firefox" | "WebKit";

const named = (variable: string): string => process.env[variable] ?? `${variable} is not set: run cargo xtask smoke`;

/** A browser with a fresh profile, used as a player would. */
export class Browser {
  private driver!: WebDriver;
  private readonly programs: ChildProcess[] = [];

  async start(engine: Engine): Promise<void> {
    const port = await freePort();
    const capabilities = await (engine === "Firefox" ? this.startFirefox(port) : this.startWebKit(port));
    const url = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${url}/status`)).toPass({ timeout: 30_000 });
    this.driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(url)
      .withCapabilities(capabilities)
      .build();
    await this.driver.manage().window().setRect({ width: 1024, height: 768 });
    console.log(engine, (await this.driver.getCapabilities()).getBrowserVersion());
  }

  async stop(): Promise<void> {
    await this.driver?.quit().catch(() => undefined);
    for (const program of this.programs.reverse()) await end(program, "SIGTERM");
  }

  async open(url: string): Promise<void> {
    await this.driver.get(url);
  }

  async reload(): Promise<void> {
    await this.driver.navigate().refresh();
  }

  url(): Promise<string> {
    return this.driver.getCurrentUrl();
  }

  readonly position = (): Promise<string | undefined> =>
    this.driver.executeScript("return document.querySelector('[data-position]')?.dataset.position");

  readonly text = (): Promise<string> => this.driver.executeScript("return document.body.innerText");

  async press(button: string): Promise<void> {
    await (await this.find(By.xpath(`//button[normalize-space()="${button}"]`))).click();
  }

  async choose(option: string): Promise<void> {
    await (await this.find(By.xpath(`//option[normalize-space()="${option}"]`))).click();
  }

  async type(selector: string, text: string): Promise<void> {
    await (await this.find(By.css(selector))).sendKeys(text);
  }

  /** Clicks both ends of `move` with the mouse. */
  async play(move: string): Promise<void> {
    for (const hole of move.split("-")) {
      const origin = await this.find(By.css(`[data-position] [data-hole="${hole}"]`));
      await this.driver.actions({ async: true }).move({ origin, duration: 0 }).press().release().perform();
    }
  }

  /** The mean red, green and blue that an element is painted in. WebKit's own picture of one is black. */
  async colourOf(selector: string): Promise<[number, number, number]> {
    const mean = async (element: Element, screen: string): Promise<number[]> => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const png = new Blob([Uint8Array.from(atob(screen), (byte) => byte.charCodeAt(0))]);
      const canvas = document.createElement("canvas").getContext("2d")!;
      canvas.drawImage(await createImageBitmap(png), -x, -y);
      const { data } = canvas.getImageData(0, 0, width, height);
      const channel = (index: number) => data.reduce((sum, value, at) => sum + Number(at % 4 === index) * value, 0);
      return [0, 1, 2].map((index) => (channel(index) * 4) / data.length);
    };
    return this.driver.executeScript(mean, await this.find(By.css(selector)), await this.driver.takeScreenshot());
  }

  async screenshot(path: string): Promise<void> {
    await writeFile(path, await this.driver.takeScreenshot(), "base64");
  }

  private find(locator: By): Promise<WebElement> {
    return this.driver.wait(until.elementLocated(locator), 30_000);
  }

  private startFirefox(port: number): Promise<object> {
    const flags = ["--port", String(port), "--websocket-port", "0"];
    this.programs.push(spawn(named("GECKODRIVER"), flags, { stdio: "ignore" }));
    return Promise.resolve({
      browserName: "firefox",
      "moz:firefoxOptions": { binary: named("FIREFOX"), args: ["-headless"] },
    });
  }

  private async startWebKit(port: number): Promise<object> {
    const flags = ["-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"];
    const screen = spawn(named("XVFB"), flags, { stdio: ["ignore", "pipe", "ignore"] });
    this.programs.push(screen);
    const env = { ...process.env, DISPLAY: `:${await firstLine(screen.stdout)}` };
    this.programs.push(spawn(named("WEBKIT_DRIVER"), [`--port=${port}`], { env, stdio: "ignore" }));
    return { browserName: "MiniBrowser" };
  }
}

async function firstLine(output: Readable): Promise<string> {
  for await (const line of createInterface(output)) return line;
  throw new Error("Xvfb ended without naming its display");
}
