import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Runs a command of the binary under test and returns what it printed. */
export function nurikabe(args: string[], input = ""): string {
  return execFileSync(binary(), args, { input, encoding: "utf8" });
}

function binary(): string {
  const path = process.env.NURIKABE_TEST_BINARY;
  if (!path) throw new Error("NURIKABE_TEST_BINARY is not set: run the tests with `npm test`");
  return path;
}

/** Where each server's clock starts: a Wednesday noon, far from the turn of a day or a week. */
const NOON = Date.parse("2026-06-10T12:00:00Z");

const byOrigin = new Map<string, Server>();

/** The server that an address belongs to. */
export function serverAt(address: string): Server {
  const server = byOrigin.get(new URL(address).origin);
  if (!server) throw new Error(`No server of this test has ${address}`);
  return server;
}

/** The real binary on a free loopback port, with a database and a clock of its own. */
export class Server {
  url = "";
  private readonly folder = mkdtempSync(join(tmpdir(), "nurikabe-test-"));
  readonly database = join(this.folder, "nurikabe.db");
  private child: ChildProcess | undefined;
  /** The server's time less the real time. It outlasts a restart, so the clock never goes back. */
  private offset = NOON - Date.now();
  private starts = 0;

  constructor(
    private readonly flags: string[] = ["--demo-login"],
    private readonly env: Record<string, string> = {},
  ) {
    const prepared = process.env.NURIKABE_TEST_PREPARED;
    if (prepared) copyFileSync(prepared, this.database);
  }

  /** Starts the server. After stop(), it comes back on the same port and database. */
  async start(): Promise<this> {
    const address = this.url ? new URL(this.url).host : "127.0.0.1:0";
    const args = ["serve", "--addr", address, "--database", this.database, "--rate-limits=false", ...this.flags];
    const now = new Date(Date.now() + this.offset).toISOString();
    // Every run deals the same boards. A restart gets another seed, since a board that comes twice is not ranked.
    const env = { NURIKABE_TEST_NOW: now, NURIKABE_TEST_SEED: String(++this.starts) };
    const child = spawn(binary(), args, { env: { ...process.env, ...env, ...this.env } });
    this.child = child;
    let log = "";
    child.stderr.on("data", (chunk) => {
      log = `${log}${chunk}`.slice(-4000);
    });
    this.url = await new Promise((resolve, reject) => {
      child.stdout.on("data", (chunk) => {
        const url = /http:\/\/\S+/.exec(String(chunk));
        if (url) resolve(url[0]);
      });
      child.once("exit", () => reject(new Error(`The server did not start:\n${log}`)));
    });
    byOrigin.set(new URL(this.url).origin, this);
    return this;
  }

  /** Moves the server's clock forward. Games' timers fire, and no outage is counted. */
  async advance(seconds: number): Promise<void> {
    const response = await fetch(new URL(`/test/clock?advance=${seconds}s`, this.url), { method: "POST" });
    if (!response.ok)
      throw new Error(`The clock did not move. Is the binary built with -tags testclock? ${await response.text()}`);
    this.offset += seconds * 1000;
  }

  async stop(signal: NodeJS.Signals = "SIGTERM"): Promise<void> {
    const child = this.child;
    if (!child || child.exitCode !== null || child.signalCode !== null) return;
    child.kill(signal);
    await once(child, "exit");
  }

  async dispose(): Promise<void> {
    await this.stop("SIGKILL");
    byOrigin.delete(this.url);
    rmSync(this.folder, { recursive: true });
  }
}
