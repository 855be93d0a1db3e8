// MDN's data on which browsers have which feature. If it is not found, run `npm install`.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { CompatData, Identifier, SimpleSupportStatement } from "@mdn/browser-compat-data";

export const data: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");
export const root = join(import.meta.dirname, "../..");

/** realtime/internal/site/bundle.go gives the bundler the same versions. */
const oldest = { chrome: 100, firefox: 115, safari: 15.4, safari_ios: 15.4 };

/** One use of a feature, by its name in MDN's data, such as "css.selectors.has". */
export interface Use {
  feature: string;
  line: number;
}

export function lookUp(feature: string): Identifier | undefined {
  return feature.split(".").reduce<Identifier | undefined>((node, key) => node?.[key], data as unknown as Identifier);
}

/** The oldest browsers that lack a feature. One that MDN does not list is lacked by none. */
export function lacking(feature: string): string[] {
  const support = lookUp(feature)?.__compat?.support;
  if (!support) return [];
  return (Object.keys(oldest) as (keyof typeof oldest)[]).filter(
    (browser) => ![support[browser] ?? []].flat().some((statement) => covers(statement, oldest[browser])),
  );
}

function covers(statement: SimpleSupportStatement, version: number): boolean {
  const { version_added: added, version_removed: removed, flags, prefix, alternative_name: otherName } = statement;
  const numberOf = (text: string) => Number(text.replace("≤", ""));
  if (!added || flags || prefix || otherName) return false;
  return numberOf(added) <= version && (!removed || numberOf(removed) > version);
}

export function filesIn(folder: string, ending: string): { name: string; text: string }[] {
  return readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(ending))
    .map((name) => ({ name: join(folder, name), text: readFileSync(join(root, folder, name), "utf8") }));
}

export const lineAt = (text: string, index: number) => text.slice(0, index).split("\n").length;
