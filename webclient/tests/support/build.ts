import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { nurikabe, Server } from "./server.ts";

/** Builds the binary, unless NURIKABE_TEST_BINARY already names one, and the database that each test gets a copy of. */
export default async function build(): Promise<() => void> {
  const folder = mkdtempSync(join(tmpdir(), "nurikabe-build-"));
  process.env.NURIKABE_TEST_BINARY ??= compile(join(folder, "nurikabe"));
  const prepared = join(folder, "prepared.db");
  const server = await new Server().start();
  await server.stop();
  nurikabe(["backup", "--database", server.database, prepared]);
  await server.dispose();
  process.env.NURIKABE_TEST_PREPARED = prepared;
  return () => rmSync(folder, { recursive: true });
}

function compile(binary: string): string {
  execFileSync("go", ["build", "-tags", "testclock", "-o", binary, "./cmd/nurikabe"], {
    cwd: join(import.meta.dirname, "../../.."),
    stdio: "inherit",
  });
  return binary;
}
