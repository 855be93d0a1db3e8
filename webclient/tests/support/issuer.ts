import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";

export interface Issuer {
  /** The variables that switch this issuer on in a server. */
  env: Record<string, string>;
  origin: string;
  stop(): Promise<void>;
}

/** Runs mockoidc behind a consent page. */
export async function startIssuer(): Promise<Issuer> {
  const child = spawn("go", ["run", "."], {
    cwd: join(import.meta.dirname, "oidctest"),
    stdio: ["pipe", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  for await (const line of createInterface({ input: child.stdout })) {
    const env = JSON.parse(line) as Record<string, string>;
    const stop = async () => {
      child.stdin.end();
      await exited;
    };
    return { env, origin: new URL(env.NURIKABE_OIDC_ISSUER ?? "").origin, stop };
  }
  throw new Error("The issuer did not start");
}
