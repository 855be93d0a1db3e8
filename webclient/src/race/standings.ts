// A card for each player, with their progress and, where it may be seen, their board.

import type { GameInfo, Player } from "../api/protocol.ts";
import type { Overlay } from "../board/overlay.ts";
import { type Puzzle, parseMarks } from "../board/puzzle.ts";
import { BoardView, type Scene } from "../board/view.ts";
import { colourOf, mention, nameOf } from "../game/players.ts";
import { el, icon } from "../lib/dom.ts";
import { setText, show, whenChanged } from "../lib/draw.ts";
import { clock } from "../lib/format.ts";
import { t } from "../lib/i18n.ts";
import "#messages/board";
import "#messages/game";

export interface Entry extends Player {
  you?: boolean;
  ghost?: boolean;
  /** Drawn over the board. */
  overlay?: Pick<Scene, "reason" | "answer" | "errors" | "overlays"> | undefined;
  /** Who marked what, on a shared board. */
  badges?: Overlay[] | undefined;
}

export class Standings {
  /** The player whose board the viewer has made large. */
  enlarged: string | undefined;
  private readonly cards = new Map<string, Card>();

  constructor(private readonly list: HTMLElement) {}

  draw(entries: Entry[], game: GameInfo, puzzle: Puzzle | undefined, order: "places" | "seats"): void {
    for (const [id, card] of this.cards) {
      if (entries.some(({ player }) => player === id)) continue;
      card.element.remove();
      this.cards.delete(id);
    }
    this.list.style.setProperty("--across", String(entries.length <= 3 ? entries.length : entries.length <= 6 ? 3 : 4));
    this.list.toggleAttribute(
      "data-boards",
      entries.some(({ marks }) => marks),
    );
    // Players who are still solving stay in seat order, so that the cards do not jump about.
    const place = (entry: Entry) => (order === "places" && entry.result?.place) || Number.MAX_SAFE_INTEGER;
    entries
      .toSorted((a, b) => place(a) - place(b))
      .forEach((entry, i) => {
        const card = this.cards.get(entry.player) ?? new Card(() => this.enlarge(entry.player));
        this.cards.set(entry.player, card);
        if (this.list.children[i] !== card.element) this.list.insertBefore(card.element, this.list.children[i] ?? null);
        card.draw(entry, game, puzzle);
        card.drawSize(entries.length > 1 && Boolean(puzzle && entry.marks), entry.player === this.enlarged);
      });
  }

  /** Makes a board large, or small again. */
  private enlarge(player: string): void {
    this.enlarged = this.enlarged === player ? undefined : player;
    for (const [id, card] of this.cards) card.drawSize(undefined, id === this.enlarged);
    this.cards.get(player)?.element.scrollIntoView({ block: "nearest" });
  }
}

class Card {
  private readonly place = el("span", { class: "place number" });
  private readonly name = el("bdi", { class: "name" });
  private readonly you = el("span", { class: "badge" }, t("game.you"));
  private readonly mistakes = el("span");
  private readonly mistakeCount = el(
    "span",
    { class: "mistake-count number", title: t("game.mistakes") },
    el("span", { class: "ring", "aria-hidden": "true" }),
    el("span", { class: "visually-hidden" }, t("game.mistakes")),
    this.mistakes,
  );
  private readonly status = el("span", { class: "status number" });
  private readonly bar = el("div", { class: "bar", role: "progressbar", "aria-valuemin": 0 });
  private readonly zoom = el("button", { type: "button", class: "button quiet square" }, icon("zoom"));
  readonly element = el(
    "li",
    { class: "standing" },
    el("div", { class: "who" }, this.place, this.name, this.you, this.mistakeCount, this.status, this.zoom),
    this.bar,
  );
  private view: BoardView | undefined;
  private readonly drawScene = whenChanged((scene: Omit<Scene, "marks"> & { marks: string }) =>
    this.view?.draw({ ...scene, marks: parseMarks(scene.marks) }),
  );
  /** Takes a place, 0 for none, or the name of an icon. */
  private readonly drawPlace = whenChanged((place: number | string) => {
    this.place.classList.toggle("pictured", typeof place === "string");
    this.place.replaceChildren(typeof place === "string" ? icon(place) : place ? String(place) : "");
  });

  constructor(onZoom: () => void) {
    this.zoom.onclick = onZoom;
  }

  drawSize(offered = !this.zoom.hidden, large = false): void {
    show(this.zoom, offered);
    this.zoom.setAttribute("aria-pressed", String(large));
    this.element.classList.toggle("large", offered && large);
  }

  draw(entry: Entry, game: GameInfo, puzzle: Puzzle | undefined): void {
    // Island marks are optional, so the bar counts sea. A snapshot stored by the first release has no count of sea.
    const [done, goal] = game.sea ? [entry.sea, game.sea] : [entry.marked, game.width * game.height];
    const solved = entry.state === "solved";
    const away = entry.state === "playing" ? !entry.connected : !solved;
    this.element.dataset.player = entry.player;
    this.element.classList.toggle("away", away);
    this.element.style.setProperty("--seat", entry.ghost ? "var(--muted)" : colourOf(entry));
    this.element.style.setProperty("--done", String(solved ? 1 : Math.min(1, done / goal)));
    this.drawPlace(
      entry.ghost ? "ghost" : (game.rules.race && entry.result?.place) || (entry.computer ? "computer" : 0),
    );
    setText(this.name, nameOf(entry));
    show(this.you, entry.you);
    show(this.mistakeCount, entry.mistakes);
    setText(this.mistakes, entry.mistakes);
    const count = game.sea ? `${done}/${goal}` : done;
    const time = entry.result && !game.rules.shared && clock(entry.result.seconds);
    setText(this.status, time || (away ? t(`game.away-${entry.state}`) : count));
    this.bar.ariaLabel = t("game.progress-of", { name: mention(entry) });
    this.zoom.title = t("board.enlarge", { name: mention(entry) });
    this.bar.ariaValueMax = String(goal);
    this.bar.ariaValueNow = String(solved ? goal : Math.min(done, goal));
    if (puzzle && entry.marks) {
      this.view ??= new BoardView(puzzle, t("game.board-of", { name: mention(entry) }));
      if (!this.view.element.isConnected) this.element.append(this.view.element);
      this.drawScene({
        marks: entry.marks,
        errors: entry.errors,
        solved,
        overlays: entry.badges ?? [],
        ...entry.overlay,
      });
    } else {
      this.view?.element.remove();
    }
  }
}
