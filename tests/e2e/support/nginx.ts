import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { createServer, type AddressInfo } from "node:net";
import { resolve } from "node:path";
import { expect } from "@playwright/test";
import { end } from "./relay";

export interface Nginx {
  url: string;
  stop(): Promise<void>;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Runs the real nginx on loopback, with `servers` inside its `http` block and all its files in `folder`. */
export async function startNginx(folder: string, port: number, servers: string): Promise<Nginx> {
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
  // As before nginx 1.21, there is none for wasm.
  const types = "types { text/html html; text/css css; text/javascript js; }";
  const http = `http { access_log access.log; ${paths.join(" ")} ${types}\n${servers}\n}`;
  await mkdir(folder, { recursive: true });
  await writeFile(resolve(folder, "nginx.conf"), `daemon off; master_process off; pid nginx.pid; events {} ${http}`);
  const child = spawn(process.env.NGINX ?? "nginx", ["-p", folder, "-c", "nginx.conf", "-e", "error.log"]);

  const url = `http://127.0.0.1:${port}/`;
  const answer = () =>
    fetch(url).then(
      (response) => response.ok,
      () => readFile(resolve(folder, "error.log"), "utf8").catch(String),
    );
  await expect.poll(answer).toBe(true);
  return { url, stop: () => end(child, "SIGKILL") };
}
