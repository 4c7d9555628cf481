import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { test as base } from "./fixtures";
import { TARGET } from "./programs";
import { DIST } from "./relay";

/** A second real build, whose files have other names. */
export const NEXT_DIST = resolve(TARGET, "next-site");

const FOLDER = "/some/folder/";

/** Like many hosts, it does not know the type of a .wasm file. */
const TYPES: Record<string, string> = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };

/** The plainest of hosts: one folder, gzip, ten minutes of caching and no rewrites. */
export class FileServer {
  url = "";
  files = DIST;
  /** What it answers with "not found", although it is there. */
  missing = /^$/;
  isReachable = true;
  readonly requests: string[] = [];
  private readonly gzipped = new Map<string, Buffer>();
  private readonly server = createServer(({ url = "" }, response) => void this.answer(url, response));

  async start(): Promise<void> {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${FOLDER}`;
  }

  stop(): void {
    this.server.close().closeAllConnections();
  }

  private async answer(url: string, response: ServerResponse): Promise<void> {
    if (!this.isReachable) return void response.destroy();
    this.requests.push(url);
    const name = url.slice(FOLDER.length).split("?")[0] || "index.html";
    const path = resolve(this.files, name);
    const body = this.gzipped.get(path) ?? (await readFile(path).then(gzipSync, () => undefined));
    if (!body || !url.startsWith(FOLDER) || this.missing.test(name)) return void response.writeHead(404).end();
    this.gzipped.set(path, body);
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response
      .writeHead(200, { "content-type": type, "content-encoding": "gzip", "cache-control": "max-age=600" })
      .end(body);
  }
}

export const test = base.extend<{ host: FileServer }>({
  host: async ({}, use) => {
    const host = new FileServer();
    await host.start();
    await use(host);
    host.stop();
  },
  baseURL: ({ host }, use) => use(host.url),
});
