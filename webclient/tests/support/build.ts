import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Builds the binary once for the whole run, unless NURIKABE_TEST_BINARY already names one. */
export default function build(): (() => void) | undefined {
  if (process.env.NURIKABE_TEST_BINARY) return undefined;
  const folder = mkdtempSync(join(tmpdir(), "nurikabe-build-"));
  const binary = join(folder, "nurikabe");
  execFileSync("go", ["build", "-tags", "testclock", "-o", binary, "./cmd/nurikabe"], {
    cwd: join(import.meta.dirname, "../../.."),
    stdio: "inherit",
  });
  process.env.NURIKABE_TEST_BINARY = binary;
  return () => rmSync(folder, { recursive: true });
}
