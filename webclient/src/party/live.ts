// A running round, followed over a watch-only socket.

import { Connection } from "../api/connection.ts";
import type { Player, Snapshot } from "../api/protocol.ts";
import { nameOf } from "../game/players.ts";
import { update } from "../game/update.ts";
import { clock } from "../lib/format.ts";
import { t } from "../lib/i18n.ts";
import { steadyNow } from "../lib/time.ts";
import { awaitedText } from "../race/awaited.ts";
import type { Lane } from "./lanes.ts";
import "#messages/game";

/** How often a page draws a running round, however fast its racers move. */
export const FRAME_MS = 200;

/** It never takes a seat and stores nothing, so its viewer can race in another window. */
export class LiveRound {
  snapshot: Snapshot | undefined;
  private id = "";
  private connection: Connection | undefined;
  private startedAt = 0;

  /** Switches to watching this game. "" stops watching. */
  watch(id: string): void {
    if (id === this.id) return;
    this.connection?.close();
    this.id = id;
    this.snapshot = this.connection = undefined;
    if (!id) return;
    this.connection = new Connection(`/games/${id}/ws`, { watch: "1" });
    this.connection.onMessage = (message) => {
      if (message.type === "snapshot") {
        this.snapshot = message;
        this.startedAt = steadyNow() - message.elapsed;
      } else if (this.snapshot) update(this.snapshot, message);
    };
    this.connection.open();
  }

  /** Whole seconds until the start in the countdown, and then until the limit. */
  get secondsLeft(): number {
    const end = this.snapshot?.phase === "countdown" ? 0 : (this.snapshot?.game.limit ?? 0);
    const elapsed = this.snapshot?.phase === "finished" ? this.snapshot.elapsed : steadyNow() - this.startedAt;
    return Math.max(0, Math.ceil((end - elapsed) / 1000));
  }

  /** Says who has dropped out and is waited for, if anybody. */
  get awaited(): string {
    return this.snapshot ? awaitedText(this.snapshot, steadyNow() - this.startedAt) : "";
  }

  /** The racers: those who have solved by place, and then the rest by how much they have shaded. */
  get lanes(): Lane[] {
    const goal = this.snapshot?.game.sea || 1;
    const order = (player: Player) => player.result?.place ?? Number.MAX_SAFE_INTEGER;
    const share = (player: Player) => (player.result ? 1 : Math.min(1, (player.sea ?? 0) / goal));
    return (this.snapshot?.players ?? [])
      .filter(({ why }) => why !== "removed")
      .toSorted((a, b) => order(a) - order(b) || share(b) - share(a))
      .map((player) => {
        const away = !player.result && (player.state !== "playing" || !player.connected);
        const progress = away ? t(`game.away-${player.state}`) : `${Math.min(99, Math.round(share(player) * 100))}%`;
        return {
          key: player.player,
          name: nameOf(player),
          place: player.result?.place ?? 0,
          share: share(player),
          value: player.result ? clock(player.result.seconds) : progress,
          look: player.result ? "done" : away ? "away" : undefined,
        };
      });
  }
}
