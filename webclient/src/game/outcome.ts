// Describes who won a game and why. It uses no DOM, and the replay page shares it.

import type { GameInfo, Ghost, Player } from "../api/protocol.ts";
import { clock } from "../lib/format.ts";
import { hasMessage, t } from "../lib/i18n.ts";
import { isolate, mention } from "./players.ts";
import "#messages/game";
import "#messages/outcome";

export interface Standing {
  game: GameInfo;
  players: readonly Player[];
  /** The reader's seat, unless they watch. */
  you?: string | undefined;
  /** Whose recorded solve a challenge is against. */
  ghostName?: string | undefined;
  /** The elapsed time of a running game. The ghost has won once this passes the ghost's time. */
  elapsed?: number | undefined;
}

export interface Outcome {
  title: string;
  /** Whole sentences, or nothing where the title says it all. */
  why: string;
  /** Whether the reader won. */
  won?: boolean;
}

/** Returns undefined while the game is undecided and the reader is still in it. */
export function outcomeOf(standing: Standing): Outcome | undefined {
  const { game, players, you } = standing;
  const { outcome, ghost, rules } = game;
  const me = players.find(({ player }) => player === you);
  // If the game is over and everyone is still "playing", it never started.
  if (outcome && !outcome.winner && players.every(({ state }) => state === "playing")) {
    return { title: t("outcome.called-off"), why: causeOf(game, players) };
  }
  const [first] = players;
  if (!rules.race && !rules.shared)
    return first && (ghost ? ofChallenge(standing, ghost, first) : ofSolo(game, first, you));
  if (outcome) return rules.shared ? ofShared(game, players, me) : ofRace(game, players, me);
  if (!me || me.state === "playing" || me.state === "solved") return undefined;
  const title = t(me.state === "gave-up" ? "outcome.you-gave-up" : "outcome.you-are-out");
  return { title, why: [removalText(me), t("outcome.others-play")].filter(Boolean).join(" ") };
}

function causeOf({ outcome }: GameInfo, players: readonly Player[]): string {
  // The server says "gave-up" whenever nobody is left to solve the board.
  if (outcome?.why === "gave-up" && players.some(({ state }) => state === "left")) return t("outcome.none-left");
  const key = `outcome.why-${outcome?.why}`;
  return hasMessage(key) ? t(key) : "";
}

/**
 * Why the reader was removed from the game, or "". "dismissed" means banned here, since a deleted account sees no page.
 */
function removalText(me: Player | undefined): string {
  return me?.why ? t(me.why === "dismissed" ? "outcome.own-banned" : "outcome.own-removed") : "";
}

function ofSolo(game: GameInfo, player: Player, you: string | undefined): Outcome | undefined {
  const own = player.player === you;
  const name = mention(player);
  switch (player.state) {
    case "solved":
      return { title: own ? t("outcome.solved") : t("outcome.they-solved", { name }), why: "", won: own };
    case "gave-up":
      return { title: own ? t("outcome.you-gave-up") : t("outcome.they-gave-up", { name }), why: "" };
    case "left":
      if (!player.why) return { title: t("outcome.unsolved"), why: causeOf(game, [player]) };
      return { title: t("outcome.unsolved"), why: own ? removalText(player) : t("outcome.why-dismissed") };
    default:
      return undefined;
  }
}

function ofChallenge({ you, ghostName, elapsed = 0 }: Standing, ghost: Ghost, player: Player): Outcome | undefined {
  const own = player.player === you;
  const lead = ghost.seconds - (player.result?.seconds ?? Math.floor(elapsed / 1000));
  const words = {
    name: mention(player),
    ghost: isolate(ghostName || t("game.ghost")),
    time: clock(ghost.seconds),
    gap: clock(Math.abs(lead)),
  };
  const lost = (why: string) => ({ title: t("outcome.they-won", { name: words.ghost }), why });
  if (player.state === "playing") return lead < 0 ? lost(t("outcome.ghost-time", words)) : undefined;
  if (player.state === "gave-up") return lost(own ? t("outcome.own-gave-up") : t("outcome.forfeit", words));
  if (!player.result) return lost(t("outcome.why-idle"));
  if (lead < 0) return lost(t("outcome.ghost-behind", words));
  if (lead === 0) return { title: t("outcome.tie", words), why: t("outcome.ghost-level", words) };
  return {
    title: t(own ? "outcome.you-beat" : "outcome.they-beat", words),
    why: t("outcome.ghost-ahead", words),
    won: own,
  };
}

function ofShared(game: GameInfo, players: readonly Player[], me: Player | undefined): Outcome | undefined {
  const [first, second] = players;
  if (first && !second) return ofSolo(game, first, me?.player);
  if (game.outcome?.why !== "solved")
    return { title: t("outcome.unsolved"), why: removalText(me) || causeOf(game, players) };
  return { title: t("outcome.together"), why: removalText(me), won: me?.state === "solved" };
}

function ofRace(game: GameInfo, players: readonly Player[], me: Player | undefined): Outcome {
  const winner = players.find(({ player }) => player === game.outcome?.winner);
  if (!winner) return { title: t("outcome.nobody-won"), why: removalText(me) || causeOf(game, players) };
  const won = winner === me;
  const title = won ? t("outcome.you-won") : t("outcome.they-won", { name: mention(winner) });
  const loser = players.find((player) => player !== winner);
  const why = game.outcome?.why;
  if (why === "dismissed") return { title, why: removalText(me) || t("outcome.why-dismissed"), won };
  if (loser && (why === "forfeit" || why === "absence")) {
    const own = why === "forfeit" ? "outcome.own-gave-up" : "outcome.own-absence";
    return { title, why: loser === me ? t(own) : t(`outcome.${why}`, { name: mention(loser) }), won };
  }
  if (won) return { title, why: t("outcome.own-first"), won };
  const first = winner.result && t("outcome.first", { time: clock(winner.result.seconds) });
  return { title, why: [first, removalText(me) || (me && ownEnding(game, me))].filter(Boolean).join(" ") };
}

/** How a race that somebody else won went for the reader. */
function ownEnding({ limit = Infinity }: GameInfo, { state, result, ended = 0 }: Player): string {
  if (result) return t("outcome.own-place", { place: result.place });
  if (state === "left") return t(ended >= limit ? "outcome.own-time" : "outcome.own-left");
  return state === "gave-up" ? t("outcome.own-gave-up") : "";
}
