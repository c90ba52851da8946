import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { createServer, type Server as HttpServer } from "node:http";
import { request } from "node:https";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect } from "@playwright/test";
import { Server } from "./server";

export const CUT_OFF_SECONDS = 30;
const MANUAL = join(import.meta.dirname, "../../../docs/hosting.md");
const UPGRADE = { connection: "Upgrade", upgrade: "websocket" };

export interface Site {
  /** Where players reach the game. */
  address: string;
  /** Opens a link through the proxy on which nothing is said, and waits until it is cut. */
  cutOff(): Promise<void>;
}

/** A server of its own behind real nginx, with TLS and the manual's example, all on loopback. */
export async function behindNginx(strips: boolean, use: (site: Site) => Promise<void>) {
  const folder = await mkdtemp(join(tmpdir(), "hexfleet-nginx-"));
  const silent = createServer().on("upgrade", (_, socket) =>
    socket.resume().write("HTTP/1.1 101 OK\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n"),
  );
  // The server must know the proxy's port before the proxy can know the server's.
  const placeholder = createServer();
  const port = await listen(placeholder);
  const address = `https://127.0.0.1:${port}/games/fleet/`;

  async function serve(server: Server): Promise<void> {
    const game = (await example()).replace(
      "http://127.0.0.1:8080/",
      strips ? `${server.address}/` : server.address,
    );
    await writeFile(join(folder, "nginx.conf"), configuration(port, game, await listen(silent)));
    const ca = await makeCertificate(folder);
    await once(placeholder.close(), "close");
    const flags = ["-e", "stderr", "-p", folder, "-c", "nginx.conf"];
    const nginx = spawn(process.env.NGINX_BINARY ?? "nginx", flags, { stdio: "inherit" });
    const exited = once(nginx, "exit");
    const open = async () => {
      const asking = request(new URL("/silent", address), { ca, headers: UPGRADE }).end();
      return (await once(asking, "upgrade"))[1];
    };
    try {
      await Promise.race([exited, expect(async () => (await open()).destroy()).toPass()]);
      await use({ address, cutOff: async () => void (await once((await open()).resume(), "end")) });
    } finally {
      nginx.kill();
      await exited;
    }
  }

  try {
    await Server.during(serve, ["--public-url", address, "--trusted-proxy", "127.0.0.1"]);
  } finally {
    for (const listener of [silent, placeholder]) listener.close();
    await rm(folder, { recursive: true });
  }
}

async function example(): Promise<string> {
  const block = /```nginx\n([^`]+)```/.exec(await readFile(MANUAL, "utf8"))?.[1];
  if (!block?.includes("http://127.0.0.1:8080/")) throw new Error("The nginx example is gone.");
  return block;
}

function configuration(port: number, game: string, silentPort: number): string {
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  return `
    daemon off;
    master_process off;
    pid nginx.pid;
    events {}
    http {
      access_log off;
      ${temporary.map((kind) => `${kind}_temp_path ${kind};`).join(" ")}
      server {
        listen 127.0.0.1:${port} ssl;
        ssl_certificate certificate.pem;
        ssl_certificate_key key.pem;
        proxy_read_timeout ${CUT_OFF_SECONDS}s;
        proxy_send_timeout ${CUT_OFF_SECONDS}s;
        ${game}
        location / { return 404; }
        location /silent {
          proxy_pass http://127.0.0.1:${silentPort};
          proxy_http_version 1.1;
          proxy_set_header Upgrade websocket;
          proxy_set_header Connection Upgrade;
        }
      }
    }`;
}

async function makeCertificate(folder: string): Promise<Buffer> {
  const command =
    "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out certificate.pem -days 1" +
    " -subj /CN=hexfleet -addext subjectAltName=IP:127.0.0.1";
  await promisify(execFile)("openssl", command.split(" "), { cwd: folder });
  return readFile(join(folder, "certificate.pem"));
}

async function listen(server: HttpServer): Promise<number> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return (server.address() as AddressInfo).port;
}
