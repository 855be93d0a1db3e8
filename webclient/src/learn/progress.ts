// The player's progress with each technique. It follows their account, and waits in the browser while they have none.

import { api } from "../api/api.ts";
import type { Schemas } from "../api/rest.ts";
import { pageAccount } from "../api/viewer.ts";
import { el, icon } from "../lib/dom.ts";
import { hasMessage, t } from "../lib/i18n.ts";
import { Stored } from "../lib/stored.ts";
import "#messages/technique";

/** This many drills found unaided make a technique learnt. */
export const LEARNT_AFTER = 3;
/** The tutorial is the path's first step, and is kept like a technique. */
export const TUTORIAL = "tutorial";

type Standing = Required<Schemas["TrainerStanding"]>;
type Standings = Record<string, Standing>;

/** A copy of one player's progress, with the changes that the server has yet to confirm. */
interface Copy {
  player: string;
  saved: Standings;
  unsent: Standings;
}

/** What was learnt in this browser with no login. The next player to log in here takes it over. */
const unowned = new Stored<Standings>("trainer");
const copy = new Stored<Copy>("trainer-copy");
const reviewed = new Stored<string[]>("trainer-reviewed");

const hasLogin = (): boolean => pageAccount() !== "guest";

function ownCopy(): Copy {
  const [kept, player] = [copy.get(), pageAccount()];
  return kept?.player === player ? kept : { player, saved: {}, unsent: {} };
}

export function standingOf(technique: string): Standing {
  const { saved, unsent } = ownCopy();
  return unsent[technique] ?? unowned.get()?.[technique] ?? saved[technique] ?? { found: 0, weakness: 0 };
}

export function record(technique: string, found: number, weakness: number): void {
  const old = standingOf(technique);
  const now = { found: old.found + found, weakness: Math.min(9, Math.max(0, old.weakness + weakness)) };
  if (!hasLogin()) {
    unowned.set({ ...unowned.get(), [technique]: now });
    return;
  }
  const own = ownCopy();
  copy.set({ ...own, unsent: { ...own.unsent, [technique]: now } });
  void syncProgress();
}

let syncing = Promise.resolve();

/** Sends what has changed here, and fetches what has changed elsewhere. After a failure the changes wait for the next call. */
export function syncProgress(): Promise<void> {
  syncing = syncing.then(exchange).catch(() => {});
  return syncing;
}

async function exchange(): Promise<void> {
  if (!hasLogin()) return;
  const sent = { ...unowned.get(), ...ownCopy().unsent };
  const { standings } = await api("PATCH", "/me/trainer", { body: { standings: sent } });
  const own = ownCopy();
  const changedSince = Object.entries(own.unsent).filter(
    ([technique, { found, weakness }]) => found !== sent[technique]?.found || weakness !== sent[technique]?.weakness,
  );
  copy.set({ player: own.player, saved: standings as Standings, unsent: Object.fromEntries(changedSince) });
  unowned.set(undefined);
}

export const isLearnt = (technique: string): boolean => standingOf(technique).found >= LEARNT_AFTER;

/** The weakest of a path's techniques, or else the first that is not learnt yet. */
export function nextOn(path: readonly string[]): string | undefined {
  const [weakest = ""] = [...path].sort((a, b) => standingOf(b).weakness - standingOf(a).weakness);
  return standingOf(weakest).weakness > 0 ? weakest : path.find((technique) => !isLearnt(technique));
}

/** Counts the techniques that a player stalled on in their own game, once however often they review it. */
export async function noteStalls(game: string, techniques: readonly string[]): Promise<void> {
  const seen = reviewed.get() ?? [];
  if (seen.includes(game)) return;
  reviewed.set([...seen.slice(-49), game]);
  await syncProgress();
  for (const technique of techniques) record(technique, 0, 1);
}

export function drillLink(technique: string): HTMLAnchorElement | undefined {
  if (!hasMessage(`technique.${technique}`)) return undefined;
  const words = t("technique.practise", { name: t(`technique.${technique}`) });
  return el("a", { href: `/learn/${technique}`, class: "small" }, icon("hint"), words);
}
