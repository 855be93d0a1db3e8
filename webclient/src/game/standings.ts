// A card for each player, with their progress and, where it may be seen, their board.

import { type Puzzle, parseMarks } from "../board/puzzle.ts";
import { BoardView, type Scene } from "../board/view.ts";
import { el, icon } from "../dom.ts";
import { clock } from "../format.ts";
import { t } from "../i18n.ts";
import { onNew, setText, show } from "./panel.ts";
import type { GameInfo, Player } from "./protocol.ts";
import { mention, nameOf } from "./words.ts";
import "#messages/game";

export interface Entry extends Player {
  you?: boolean;
  ghost?: boolean;
  /** Drawn over the board. */
  overlay?: Pick<Scene, "reason" | "answer" | "errors"> | undefined;
}

/** One of the palette's colours for a player, the same in their card and in the chart. */
export function colourOf(player: Player): string {
  return `var(--seat-${(Number(player.player.slice(1)) + 7) % 8 || 0})`;
}

export class Standings {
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
    // Those still solving keep their seats, so that nothing jumps about while one watches.
    const place = (entry: Entry) => (order === "places" && entry.result?.place) || Number.MAX_SAFE_INTEGER;
    const open = puzzle ? puzzle.clues.filter((clue) => clue === 0).length : game.width * game.height;
    entries
      .toSorted((a, b) => place(a) - place(b))
      .forEach((entry, i) => {
        const card = this.cards.get(entry.player) ?? new Card();
        this.cards.set(entry.player, card);
        if (this.list.children[i] !== card.element) this.list.insertBefore(card.element, this.list.children[i] ?? null);
        card.draw(entry, puzzle, open, Boolean(game.rules.race));
      });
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
  readonly element = el(
    "li",
    { class: "standing" },
    el("div", { class: "who" }, this.place, this.name, this.you, this.mistakeCount, this.status),
    this.bar,
  );
  private view: BoardView | undefined;
  private readonly drawScene = onNew((scene: Omit<Scene, "marks"> & { marks: string }) =>
    this.view?.draw({ ...scene, marks: parseMarks(scene.marks) }),
  );
  private readonly drawPlace = onNew((place: number | "ghost") =>
    this.place.replaceChildren(place === "ghost" ? icon("ghost") : place ? String(place) : ""),
  );

  draw(entry: Entry, puzzle: Puzzle | undefined, open: number, placed: boolean): void {
    const solved = entry.state === "solved";
    const away = entry.state === "playing" ? !entry.connected : !solved;
    this.element.dataset.player = entry.player;
    this.element.classList.toggle("away", away);
    this.element.style.setProperty("--seat", entry.ghost ? "var(--muted)" : colourOf(entry));
    this.element.style.setProperty("--done", String(solved ? 1 : entry.marked / open));
    this.drawPlace(entry.ghost ? "ghost" : (placed && entry.result?.place) || 0);
    setText(this.name, nameOf(entry));
    show(this.you, entry.you);
    show(this.mistakeCount, entry.mistakes);
    setText(this.mistakes, entry.mistakes);
    const count = puzzle ? `${entry.marked}/${open}` : entry.marked;
    setText(this.status, entry.result ? clock(entry.result.seconds) : away ? t(`game.away-${entry.state}`) : count);
    this.bar.ariaLabel = t("game.progress-of", { name: mention(entry) });
    this.bar.ariaValueMax = String(open);
    this.bar.ariaValueNow = String(solved ? open : entry.marked);
    if (puzzle && entry.marks) {
      this.view ??= new BoardView(puzzle, t("game.board-of", { name: mention(entry) }));
      if (!this.view.element.isConnected) this.element.append(this.view.element);
      this.drawScene({ marks: entry.marks, errors: entry.errors, solved, ...entry.overlay });
    } else {
      this.view?.element.remove();
    }
  }
}
