// Every page sends the moves that were made offline in other games.

import { hasUnsent, isOnDevice, rememberedGames } from "./remembered.ts";

export function sendUnsent(exceptIn?: string): void {
  for (const { game } of rememberedGames()) {
    if (game.id === exceptIn || isOnDevice(game) || !hasUnsent(game.id)) continue;
    // After a failure, the next page tries again.
    import("./deliver.ts").then(({ deliver }) => deliver(game.id)).catch(() => {});
  }
}
