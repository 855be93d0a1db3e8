// Opens the snapshots that the first release stored in browsers. They have no `kind`, `rules`, `may` or `outcome`.

import type { Action, Snapshot } from "../api/protocol.ts";
import type { Schemas } from "../api/rest.ts";

/** Derives the missing fields from the old flags. A snapshot is stored only while its player is solving the board. */
export function upgradeSnapshot(stored: Snapshot): Snapshot {
  if (stored.may) return stored;
  const old = stored.game as Schemas["WireGame"];
  const kind = kindOf(old);
  const race = old.mode === "race";
  const rules = { race, autoReady: old.match, hintCostsRank: kind === "daily", forfeit: old.rated };
  const winner = stored.players.find(({ result }) => result?.place === 1)?.player;
  const may: Action[] = race || old.ghost ? ["move", "give-up"] : ["move", "give-up", "hint"];
  return { ...stored, may, game: { ...old, kind, rules, ...(winner && { outcome: { why: "solved", winner } }) } };
}

function kindOf(game: Schemas["WireGame"]): Schemas["GameKind"] {
  if (game.rated) return "rated";
  if (game.match) return "match";
  if (game.archive) return "archive";
  if (game.ghost) return "challenge";
  return game.mode;
}
