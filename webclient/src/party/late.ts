// Carries the news that a player's last moves came too late from their round's page to the next page that they see.

import { Stored } from "../lib/stored.ts";

/** The code of the party. */
const late = new Stored<string>("late-moves");

export function noteLateMoves(code: string): void {
  late.set(code);
}

/** It is true once. */
export function hadLateMoves(code: string): boolean {
  if (late.get() !== code) return false;
  late.set(undefined);
  return true;
}
