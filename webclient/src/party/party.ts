// A party's state, and the text that describes a party.

import { follow } from "../api/feed.ts";
import type { Schemas } from "../api/rest.ts";
import { mention } from "../game/players.ts";
import { keepAwake } from "../lib/awake.ts";
import { clock } from "../lib/format.ts";
import { t } from "../lib/i18n.ts";
import { listOf } from "../lib/list.ts";
import "#messages/difficulty";
import "#messages/party";

export type Party = Schemas["PartyView"];
export type Member = Party["members"][number];
export type Standing = Party["standings"][number];

/**
 * Calls `onParty` on connecting and after each change. Pages draw from this alone, since a request's answer may be
 * older than a message that overtook it.
 */
export function watchParty(code: string, onParty: (party: Party) => void, onLost = () => {}): void {
  const onState = (party: Party) => {
    keepAwake("party", !party.over);
    onParty(party);
  };
  follow("party", code, { onState, onLost, onGone: () => location.reload() });
}

export function headline({ phase, round, rounds }: Party): string {
  return t(`party.phase-${phase}`, { round, rounds });
}

/** Such as "Round 2 of 5: 8×8 · Medium · 5:00". */
export function nextRound({ round, rounds, size, difficulty, limit, handicap }: Party): string {
  const board = [`${size}×${size}`, t(`difficulty.${difficulty}`), clock(limit), handicap && t("party.with-handicap")];
  return t("party.next", { round: round + 1, rounds, board: board.filter(Boolean).join(" · ") });
}

/** Says who has won the series. */
export function verdict({ standings }: Party): string {
  const winners = standings.filter(({ rank, points }) => rank === 1 && points > 0);
  const names = listOf(winners.map(mention));
  return winners.length > 0
    ? t(winners.length > 1 ? "party.winners" : "party.winner", { names })
    : t("party.no-winner");
}
