// The player's progress with each technique. It is kept on the device, so it needs no account.

import { el, icon } from "../lib/dom.ts";
import { hasMessage, t } from "../lib/i18n.ts";
import { Stored } from "../lib/stored.ts";
import "#messages/technique";

/** This many drills found unaided make a technique learnt. */
export const LEARNT_AFTER = 3;
/** The tutorial is the path's first step, and is kept like a technique. */
export const TUTORIAL = "tutorial";

interface Standing {
  found: number;
  /** Rises with each miss or stall, and falls with each drill found. */
  weakness: number;
}

const standings = new Stored<Record<string, Standing>>("trainer");
const reviewed = new Stored<string[]>("trainer-reviewed");

export function standingOf(technique: string): Standing {
  return standings.get()?.[technique] ?? { found: 0, weakness: 0 };
}

export function record(technique: string, found: number, weakness: number): void {
  const old = standingOf(technique);
  const now = { found: old.found + found, weakness: Math.min(9, Math.max(0, old.weakness + weakness)) };
  standings.set({ ...standings.get(), [technique]: now });
}

export const isLearnt = (technique: string): boolean => standingOf(technique).found >= LEARNT_AFTER;

/** The weakest of a path's techniques, or else the first that is not learnt yet. */
export function nextOn(path: readonly string[]): string | undefined {
  const [weakest = ""] = path.toSorted((a, b) => standingOf(b).weakness - standingOf(a).weakness);
  return standingOf(weakest).weakness > 0 ? weakest : path.find((technique) => !isLearnt(technique));
}

/** Counts the techniques that a player stalled on in their own game, once however often they review it. */
export function noteStalls(game: string, techniques: readonly string[]): void {
  const seen = reviewed.get() ?? [];
  if (seen.includes(game)) return;
  reviewed.set([...seen.slice(-49), game]);
  for (const technique of techniques) record(technique, 0, 1);
}

export function drillLink(technique: string): HTMLAnchorElement | undefined {
  if (!hasMessage(`technique.${technique}`)) return undefined;
  const words = t("technique.practise", { name: t(`technique.${technique}`) });
  return el("a", { href: `/learn/${technique}`, class: "small" }, icon("hint"), words);
}
