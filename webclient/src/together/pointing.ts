// Where the others are on a shared board, and the cells that they point at. None of it is stored.

import type { Player, ServerMessage, Snapshot } from "../api/protocol.ts";
import type { Overlay } from "../board/overlay.ts";
import { placeOf } from "../board/view.ts";
import type { Field } from "../game/field.ts";
import { colourOf, mention, nameOf } from "../game/players.ts";
import type { Session } from "../game/session.ts";
import { el, icon } from "../lib/dom.ts";
import { announce, show } from "../lib/draw.ts";
import { t } from "../lib/i18n.ts";
import "#messages/together";

const NOWHERE = -1;
const POINT_SHOWN_MS = 3000;
/** Cursor updates are throttled, so that they do not use up the socket's rate limit. */
const CURSOR_EVERY_MS = 200;

export class Pointing {
  /** Makes the next press on the board point, for those with no Alt key. */
  readonly button = el(
    "button",
    { type: "button", class: "button small", id: "point", "aria-keyshortcuts": "P", title: t("together.point-how") },
    icon("reach"),
    t("together.point"),
  );
  private readonly cursors = new Map<string, number>();
  private readonly points = new Map<string, { cell: number; timer: number }>();
  private cursor = NOWHERE;
  private cursorTimer: number | undefined;

  constructor(
    private readonly session: Session,
    private readonly field: Field,
  ) {
    field.onPoint = (cell) => this.point(cell);
    field.onCursor = (cell) => {
      this.cursor = cell;
      this.sendCursorSoon();
    };
    this.button.onclick = () => {
      field.picker = field.picker === this.pick ? undefined : this.pick;
      session.onChange();
    };
  }

  draw({ players, you }: Snapshot, message?: ServerMessage): void {
    const { session, field } = this;
    if (message?.type === "cursor") this.cursors.set(message.player, message.cell);
    if (message?.type === "pointed") {
      this.showPoint(message.player, message.cell);
      const player = players.find(({ player }) => player === message.player);
      const place = session.board && placeOf(session.board.puzzle, message.cell);
      if (player && place) announce(t("together.points", { name: mention(player), place }));
    }
    // Whoever has just connected has not heard where this player is.
    if ((message?.type === "roster" || message?.type === "snapshot") && this.cursor !== NOWHERE) this.sendCursorSoon();
    const present = players.filter(({ state, connected }) => state === "playing" && connected);
    for (const id of this.cursors.keys()) {
      if (session.transport.status !== "online" || !present.some(({ player }) => player === id))
        this.cursors.delete(id);
    }
    field.overlays.set(
      "pointing",
      present.flatMap((player) => this.overlaysOf(player, player.player === you?.player)),
    );
    show(this.button, session.may("point") && players.length > 1);
    this.button.ariaPressed = String(field.picker === this.pick);
  }

  private overlaysOf(player: Player, own: boolean): Overlay[] {
    const point = this.points.get(player.player)?.cell;
    const at = point ?? this.cursors.get(player.player) ?? NOWHERE;
    const look = { cells: [at], color: colourOf(player) };
    const overlays: Overlay[] = [];
    if (point !== undefined) overlays.push({ kind: "pulse", ...look });
    if (at !== NOWHERE && !own) {
      overlays.push({
        kind: "shape",
        ...look,
        label: nameOf(player),
        says: t("together.here", { name: mention(player) }),
      });
    }
    return overlays;
  }

  private readonly pick = (cell: number): void => {
    this.field.picker = undefined;
    this.point(cell);
  };

  private point(cell: number): void {
    const { session } = this;
    if (session.me && session.may("point") && session.command({ type: "point", cell })) {
      this.showPoint(session.me.player, cell);
    }
    session.onChange();
  }

  private showPoint(player: string, cell: number): void {
    clearTimeout(this.points.get(player)?.timer);
    const timer = window.setTimeout(() => {
      this.points.delete(player);
      this.session.onChange();
    }, POINT_SHOWN_MS);
    this.points.set(player, { cell, timer });
  }

  private sendCursorSoon(): void {
    const { session } = this;
    this.cursorTimer ??= window.setTimeout(() => {
      this.cursorTimer = undefined;
      const company = (session.snapshot?.players.length ?? 0) > 1;
      if (company && session.may("point")) session.transport.send({ type: "cursor", cell: this.cursor });
    }, CURSOR_EVERY_MS);
  }
}
