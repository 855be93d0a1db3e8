// The unfinished games of which this device holds a snapshot.

import type { GameInfo, Snapshot } from "../api/protocol.ts";
import { lastViewer } from "../api/viewer.ts";
import { gameStorage } from "../game/game-storage.ts";
import { upgradeSnapshot } from "../game/released.ts";
import { withMoves } from "../game/update.ts";
import { Stored } from "../lib/stored.ts";

const recent = new Stored<string[]>("games");

/** The id of the game that was played last, finished or not. */
export function lastPlayed(): string | undefined {
  return recent.get()?.[0];
}

/** The latest first. */
export function rememberedGames(): Snapshot[] {
  return (recent.get() ?? []).flatMap((id) => {
    const stored = gameStorage(id).snapshot.get();
    return stored ? [upgradeSnapshot(stored.now)] : [];
  });
}

/** The player's marks, including unsent moves. */
export function marksOf({ game, you }: Snapshot): string {
  return withMoves(you?.marks ?? "", gameStorage(game.id).outbox.get() ?? []);
}

export function hasUnsent(id: string): boolean {
  return gameStorage(id).outbox.get() !== undefined;
}

export function isOnDevice({ kind }: Pick<GameInfo, "kind">): boolean {
  return kind === "offline";
}

export function addressOf(game: Pick<GameInfo, "id" | "kind">): string {
  return isOnDevice(game) ? `/offline?game=${game.id}` : `/g/${game.id}`;
}

/**
 * Drops the snapshots of the previous account, so that the next person cannot open them offline. Unsent moves are kept
 * in case their owner signs in again. `viewer` comes from the server: a player's id, or "nobody".
 */
export function forgetOtherAccounts(viewer: string): void {
  // A stored "nobody" may be this same guest, if the response that created the guest was lost.
  const sameAccount = viewer !== "nobody" && [viewer, "nobody", undefined].includes(lastViewer.get());
  lastViewer.set(viewer);
  if (sameAccount) return;
  for (const { game } of rememberedGames()) if (!isOnDevice(game)) gameStorage(game.id).snapshot.set(undefined);
}
