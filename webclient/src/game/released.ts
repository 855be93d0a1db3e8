// The first release sent no `kind`, `rules`, `may` or `outcome`. Its snapshots are still in browsers, beside unsent moves, and
// its nodes still answer during a rolling upgrade. This file alone reads its flags, and knows no later kind of game.

import type { Action, GameInfo, Snapshot } from "../api/protocol.ts";
import type { Schemas } from "../api/rest.ts";

type AnyGame = Omit<GameInfo, "kind" | "rules"> & Partial<Schemas["Game"]>;

export function upgradeGame(game: AnyGame): GameInfo {
  const { mode = "solo", match, rated, archive, ghost } = game;
  const kind = rated ? "rated" : match ? "match" : archive ? "archive" : ghost ? "challenge" : mode;
  const rules = { race: mode === "race", autoReady: match, hintCostsRank: kind === "daily", forfeit: rated };
  return { kind, rules, ...game };
}

/** Fills in a snapshot of the first release, in place. Call it after each change, since that server updates no `may`. */
export function upgrade(now: Snapshot & { released?: boolean }): void {
  if (now.may && !now.released) return;
  now.released = true;
  now.game = upgradeGame(now.game);
  const { game, phase } = now;
  const me = now.players.find(({ player }) => player === now.you?.player);
  const inviting = phase === "lobby" && game.kind === "race";
  const playing = phase === "playing" && me?.state === "playing";
  const winner = now.players.find(({ result }) => result?.place === 1)?.player;
  if (winner) game.outcome = { why: "solved", winner };
  else if (phase === "finished") game.outcome = { why: game.abandoned ? "idle" : "gave-up" };
  const allowed: [Action, unknown][] = [
    ["invite", inviting],
    ["join", inviting && !me],
    ["ready", phase === "lobby" && game.rules.race && me],
    ["leave", inviting && me],
    ["configure", inviting && me?.host],
    ["remove", inviting && me?.host],
    ["move", playing],
    ["give-up", playing],
    ["hint", playing && !game.rules.race && !game.ghost],
    ["rematch", game.rules.race && me && (me.state !== "playing" || phase === "finished")],
    ["replay", now.solution],
  ];
  now.may = allowed.filter(([, yes]) => yes).map(([action]) => action);
}
