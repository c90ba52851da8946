import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { type AddressInfo, connect, createServer } from "node:net";
import { join } from "node:path";
import { expect } from "@playwright/test";
import which from "which";
import { DrivenPage } from "./webdriver";

const SIZE = { width: 1440, height: 900 };

export const FIREFOX = ["firefox-esr", "firefox"].find(isInstalled);
export const HAS_WEBKIT = ["WebKitWebDriver", "xvfb-run"].every(isInstalled);

function isInstalled(command: string): boolean {
  return which.sync(command, { nothrow: true }) !== null;
}

/** Starts a browser whose home is an empty folder, for as long as it is used. */
export type Engine = (home: string, use: (page: DrivenPage) => Promise<void>) => Promise<void>;

/** The command has a process group of its own, so that all its children end with it. */
async function during(home: string, [command, ...args]: string[], use: () => Promise<void>) {
  const env = { PATH: process.env.PATH, LANG: "C.UTF-8", HOME: home, TMPDIR: home };
  const child = spawn(command, args, { env, detached: true, stdio: "ignore" });
  const exited = once(child, "exit");
  try {
    await use();
  } finally {
    if (child.pid && child.exitCode === null) process.kill(-child.pid, "SIGTERM");
    await exited;
  }
}

async function onceItWorks<Result>(attempt: () => Promise<Result>): Promise<Result> {
  let result: Result | undefined;
  await expect(async () => {
    result = await attempt();
  }).toPass({ timeout: 60_000, intervals: [100] });
  return result as Result;
}

/** Firefox takes WebDriver's commands itself, over Marionette. Debian has no geckodriver. */
export const firefox: Engine = async (home, use) => {
  const preferences = {
    "marionette.port": 0,
    "ui.prefersReducedMotion": 1,
    // So that it asks nothing of its maker's servers.
    "network.dns.disabled": true,
  };
  const lines = Object.entries(preferences).map(
    (pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});\n`,
  );
  await writeFile(join(home, "user.js"), lines.join(""));
  await during(home, [`${FIREFOX}`, "--headless", "--marionette", "--profile", home], async () => {
    const port = await onceItWorks(async () => {
      const written = Number(await readFile(join(home, "MarionetteActivePort"), "utf8"));
      expect(written).toBeGreaterThan(0);
      return written;
    });
    const socket = connect(port, "127.0.0.1");
    const answers = messagesOf(socket);
    await answers.next();
    const send = async (name: string, parameters: object) => {
      const command = JSON.stringify([0, 1, `WebDriver:${name}`, parameters]);
      socket.write(`${Buffer.byteLength(command)}:${command}`);
      const [, , error, result] = (await answers.next()).value;
      if (error) throw new Error(error.message);
      return result?.value;
    };
    try {
      await send("NewSession", {});
      await send("SetWindowRect", SIZE);
      await use(
        new DrivenPage({
          navigate: (url) => send("Navigate", { url }),
          execute: (script, args) => send("ExecuteScript", { script, args }),
          click: (id) => send("ElementClick", { id }),
          type: (id, text) => send("ElementSendKeys", { id, text }),
        }),
      );
    } finally {
      socket.destroy();
    }
  });
};

/** Each of Marionette's messages is its length in bytes, a colon, and JSON. */
async function* messagesOf(chunks: AsyncIterable<Buffer>) {
  let unread = Buffer.alloc(0);
  for await (const chunk of chunks) {
    unread = Buffer.concat([unread, chunk]);
    const start = unread.indexOf(":") + 1;
    const end = start + Number.parseInt(unread.toString("latin1", 0, start), 10);
    if (unread.length >= end) {
      yield JSON.parse(unread.toString("utf8", start, end));
      unread = unread.subarray(end);
    }
  }
}

/** WebKitGTK, which has Safari's engine. It needs a display. */
export const webkit: Engine = async (home, use) => {
  await mkdir(join(home, ".config/gtk-3.0"), { recursive: true });
  await writeFile(
    join(home, ".config/gtk-3.0/settings.ini"),
    "[Settings]\ngtk-enable-animations=false\n",
  );
  const port = await freePort();
  const screen = `-screen 0 ${SIZE.width}x${SIZE.height}x24`;
  const command = ["xvfb-run", "-a", "-s", screen, "WebKitWebDriver", `--port=${port}`];
  await during(home, command, async () => {
    const post = async (path: string, body: object) => {
      const request = { method: "POST", body: JSON.stringify(body) };
      const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, request)).json();
      if (value?.error) throw new Error(`${value.error}: ${value.message}`);
      return value;
    };
    const { sessionId } = await onceItWorks(() => post("/session", { capabilities: {} }));
    const send = (path: string, body = {}) => post(`/session/${sessionId}/${path}`, body);
    await send("window/rect", SIZE);
    await use(
      new DrivenPage({
        navigate: (url) => send("url", { url }),
        execute: (script, args) => send("execute/sync", { script, args }),
        click: (id) => send(`element/${id}/click`),
        type: (id, text) => send(`element/${id}/value`, { text }),
      }),
    );
  });
};

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}
