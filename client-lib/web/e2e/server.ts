import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";

export const JAR = process.env.HEXFLEET_JAR ?? "../../server/app/target/hexfleet.jar";
/** Every visitor in a test comes from one address. */
const QUOTAS = ["--max-new-guests-per-hour", "1000", "--max-new-battles-per-hour", "1000"];

/** The real server, run from a copy of its jar in a folder of its own. */
export class Server {
  address = "";
  private running?: { child: ChildProcess; exited: Promise<unknown> };

  private constructor(
    readonly folder: string,
    private readonly flags: string[],
  ) {}

  static async during(use: (server: Server) => Promise<void>, flags: string[] = []): Promise<void> {
    const folder = await mkdtemp(join(tmpdir(), "hexfleet-"));
    await cp(JAR, join(folder, "hexfleet.jar"));
    await cp(join(import.meta.dirname, "content"), folder, { recursive: true });
    const server = new Server(folder, [...QUOTAS, ...flags]);
    try {
      await server.start();
      await use(server);
    } finally {
      await server.stop("SIGTERM");
      await rm(folder, { recursive: true });
    }
  }

  /** On any free port at first, and on the same one after that. */
  async start(): Promise<void> {
    const port = this.address ? new URL(this.address).port : "0";
    const child = spawn(
      "java",
      ["-jar", "hexfleet.jar", "serve", "--port", port, "--data", this.folder, ...this.flags],
      { cwd: this.folder, stdio: ["ignore", "pipe", "inherit"] },
    );
    const exited = once(child, "exit");
    this.running = { child, exited };
    const [line] = await Promise.race([once(createInterface(child.stdout), "line"), exited]);
    const address = /http:\/\/\S+/.exec(String(line))?.[0];
    if (!address) throw new Error(`The server gave no address: ${line}`);
    this.address = address;
  }

  async makeAdmin(name: string): Promise<void> {
    const command = ["-jar", "hexfleet.jar", "admin", name, "--data", this.folder];
    await promisify(execFile)("java", command, { cwd: this.folder });
  }

  async stop(signal: NodeJS.Signals): Promise<void> {
    this.running?.child.kill(signal);
    await this.running?.exited;
  }
}
