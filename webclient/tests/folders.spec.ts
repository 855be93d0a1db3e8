// Imports between the folders of src point one way.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path/posix";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";

/** A folder may import only from the rows below its own. docs/web-client.md says what each one holds. */
const rows = [
  ["pages", "worker"],
  ["site", "replay"],
  ["party", "club", "learn"],
  ["race", "together", "hints", "cheers", "follow", "offline", "moderation"],
  ["game"],
  ["account", "puzzles", "daily"],
  ["start"],
  ["api"],
  ["board"],
  ["lib"],
];

const src = fileURLToPath(new URL("../src", import.meta.url));
const folderOf = (file: string) => file.split("/")[0] ?? "";
const rowOf = (file: string) => rows.findIndex((row) => row.includes(folderOf(file)));

/** The files of src that a file imports: statically, on use, or for their types. */
function importsOf(file: string): string[] {
  const found = readFileSync(join(src, file), "utf8").matchAll(/\b(?:from|import)[\s(]*"(\.[^"]+)"/g);
  return [...found].map(([, path = ""]) => join(dirname(file), path)).filter((path) => !path.startsWith(".."));
}

test("everything in src is a folder with a place in the order", () => {
  expect(readdirSync(src).sort()).toEqual(rows.flat().sort());
});

test("a folder imports only from the rows below it", () => {
  const files = readdirSync(src, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".ts"));
  const upward = files.flatMap((file) =>
    importsOf(file)
      .filter((imported) => folderOf(imported) !== folderOf(file) && rowOf(imported) <= rowOf(file))
      .map((imported) => `${file} imports ${imported}`),
  );
  expect(upward).toEqual([]);
  expect(importsOf("pages/game.ts")).toEqual(expect.arrayContaining(["game/session.ts", "race/lobby.ts"]));
});
