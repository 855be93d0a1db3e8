// The unfinished games of which this device holds a snapshot.

import type { GameInfo, Snapshot } from "../api/protocol.ts";
import { lastViewer } from "../api/viewer.ts";
import { gameStorage } from "../game/game-storage.ts";
import { withMoves } from "../game/update.ts";
import { Stored } from "../lib/stored.ts";

const recent = new Stored<string[]>("games");

/** The id of the game that was played last, finished or not. */
export function lastPlayed(): string | undefined {
  return recent.get()?.[0];
}

/** The latest first. One that the first release stored has no `kind` or `rules`. */
export function rememberedGames(): Snapshot[] {
  return (recent.get() ?? []).flatMap((id) => gameStorage(id).snapshot.get()?.now ?? []);
}

/** The player's marks, with the moves that the server has not heard. */
export function marksOf({ game, you }: Snapshot): string {
  return withMoves(you?.marks ?? "", gameStorage(game.id).outbox.get() ?? []);
}

export function isOnDevice({ kind }: Pick<GameInfo, "kind">): boolean {
  return kind === "offline";
}

export function addressOf(game: Pick<GameInfo, "id" | "kind">): string {
  return isOnDevice(game) ? `/offline?game=${game.id}` : `/g/${game.id}`;
}

/**
 * Drops the snapshots of a former account, so that the next person cannot open them with no connection. Unsent
 * moves stay for their owner's return. `viewer` is the server's word: a player's id, or "nobody".
 */
export function forgetOtherAccounts(viewer: string): void {
  // The answer that makes a visitor a guest may have been lost.
  const sameAccount = viewer !== "nobody" && [viewer, "nobody", undefined].includes(lastViewer.get());
  lastViewer.set(viewer);
  if (sameAccount) return;
  for (const { game } of rememberedGames()) if (!isOnDevice(game)) gameStorage(game.id).snapshot.set(undefined);
}
