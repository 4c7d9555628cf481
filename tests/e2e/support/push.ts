import { createDecipheriv, createECDH, hkdfSync, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";

/** A push service on loopback, with one browser's keys. It reads pushes by RFC 8291, with none of the relay's code. */
export class PushService {
  readonly messages: string[] = [];
  private readonly keys = createECDH("prime256v1");
  private readonly publicKey = this.keys.generateKeys();
  private readonly auth = randomBytes(16);
  private readonly server = createServer((request, response) => {
    void buffer(request).then((body) => {
      this.messages.push(this.decrypt(body));
      response.writeHead(201).end();
    });
  });

  static async start(): Promise<PushService> {
    const service = new PushService();
    await once(service.server.listen(0, "127.0.0.1"), "listening");
    return service;
  }

  get origin(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  /** As a browser's `PushSubscription` gives it. */
  get subscription(): PushSubscriptionJSON {
    const keys = { p256dh: this.publicKey.toString("base64url"), auth: this.auth.toString("base64url") };
    return { endpoint: `${this.origin}/device`, keys };
  }

  stop(): void {
    this.server.close().closeAllConnections();
  }

  private decrypt(body: Buffer): string {
    const [salt, sender, record] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
    const derive = (secret: Buffer, salt: Buffer, info: Buffer | string, length: number): Buffer =>
      Buffer.from(hkdfSync("sha256", secret, salt, info, length));
    const info = Buffer.concat([Buffer.from("WebPush: info\0"), this.publicKey, sender]);
    const secret = derive(this.keys.computeSecret(sender), this.auth, info, 32);
    const key = derive(secret, salt, "Content-Encoding: aes128gcm\0", 16);
    const cipher = createDecipheriv("aes-128-gcm", key, derive(secret, salt, "Content-Encoding: nonce\0", 12));
    cipher.setAuthTag(record.subarray(-16));
    // The last byte marks the last record.
    return Buffer.concat([cipher.update(record.subarray(0, -16)), cipher.final()])
      .subarray(0, -1)
      .toString();
  }
}
