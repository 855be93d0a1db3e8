// Draws a board. Only the cells whose look has changed touch the DOM.

import { t } from "../lib/i18n.ts";
import { drawPieces, type Overlay, type Piece, piecesByCell } from "./overlay.ts";
import { ANY_SIZE, locate, type Mark, type Puzzle } from "./puzzle.ts";
import { finishedIslands, islandSizes } from "./rules.ts";
import "#messages/board";

/** Everything that a board shows. */
export interface Scene {
  marks: readonly Mark[];
  /** Cells to ring in red. */
  errors?: readonly number[] | undefined;
  /** Cells whose mark is a trial's, each with that trial's depth. */
  pencilled?: ReadonlyMap<number, number> | undefined;
  /** Cells to draw the eye to, such as the reason for a hint. */
  reason?: readonly number[] | undefined;
  /** Cells to outline, with a preview of the mark that belongs there. */
  answer?: { cells: readonly number[]; mark: Mark } | undefined;
  /** Drawn in order, so the last is on top. */
  overlays?: readonly Overlay[] | undefined;
  counters?: boolean;
  dimFinished?: boolean;
  solved?: boolean;
}

export class BoardView {
  /** The frame, which clips the grid when that is zoomed. It is as wide as its parent. */
  readonly element = document.createElement("div");
  readonly grid = document.createElement("div");
  readonly cells: HTMLElement[] = [];
  private readonly looks: Look[] = [];
  private readonly pieces: string[] = [];

  /** A "grid" is for playing, and a page has at most one. An "img" is a picture that `label` describes. */
  constructor(
    readonly puzzle: Puzzle,
    label: string,
    private readonly role: "grid" | "img" = "img",
  ) {
    this.element.className = "board";
    this.element.style.setProperty("--columns", String(puzzle.width));
    this.element.style.setProperty("--rows", String(puzzle.height));
    this.element.append(this.grid);
    this.grid.className = "board-grid";
    this.grid.setAttribute("role", role);
    this.grid.setAttribute("aria-label", label);
    for (let row = 0; row < puzzle.height; row++) {
      const line = this.grid.appendChild(document.createElement("div"));
      line.className = "board-row";
      if (role === "grid") line.setAttribute("role", "row");
      for (let column = 0; column < puzzle.width; column++) line.append(this.createCell(row + column));
    }
    this.draw({ marks: [] });
    // The oldest browsers have no container units to measure a cell with.
    new ResizeObserver(([entry]) => {
      const { width = 0, height = 0 } = entry?.contentRect ?? {};
      this.element.style.setProperty("--fitted", `${Math.min(width / puzzle.width, height / puzzle.height)}px`);
    }).observe(this.element);
  }

  draw(scene: Scene): void {
    const errors = new Set(scene.errors);
    const overlaid = piecesByCell(this.puzzle, scene.overlays ?? []);
    const reason = new Set(scene.reason);
    const answer = new Set(scene.answer?.cells);
    const helps = !scene.solved;
    const finished = new Set(helps && scene.dimFinished ? finishedIslands(this.puzzle, scene.marks) : []);
    const sizes = helps && scene.counters ? islandSizes(this.puzzle, scene.marks) : undefined;
    this.element.toggleAttribute("data-solved", scene.solved === true);
    this.element.toggleAttribute("data-spotlight", reason.size + answer.size > 0);
    this.cells.forEach((element, cell) => {
      const look: Look = {
        mark: this.puzzle.clues[cell] ? "clue" : (scene.marks[cell] ?? "empty"),
        error: errors.has(cell),
        trial: scene.pencilled?.get(cell) ?? false,
        reason: reason.has(cell),
        finished: finished.has(cell),
        answer: answer.has(cell) && (scene.answer?.mark ?? false),
        size: !finished.has(cell) && (sizes?.get(cell) ?? false),
        round: (scene.solved === true || finished.has(cell)) && roundCorners(this.puzzle, scene.marks, cell),
      };
      const pieces = overlaid.get(cell) ?? [];
      const piecesKey = pieces.length > 0 ? JSON.stringify(pieces) : "";
      const samePieces = piecesKey === (this.pieces[cell] ?? "");
      if (!samePieces) drawPieces(element, pieces);
      this.pieces[cell] = piecesKey;
      const old = this.looks[cell];
      if (samePieces && old && sameLook(old, look)) return;
      this.looks[cell] = look;
      for (const [name, value] of Object.entries(look)) {
        if (value === (old?.[name as keyof Look] ?? false)) continue;
        if (value === false) element.removeAttribute(`data-${name}`);
        else element.setAttribute(`data-${name}`, value === true ? "" : String(value));
      }
      if (this.role === "grid") element.setAttribute("aria-label", this.describe(cell, look, pieces));
    });
  }

  private createCell(diagonal: number): HTMLElement {
    const clue = this.puzzle.clues[this.cells.length];
    const element = document.createElement("div");
    element.className = "board-cell";
    element.style.setProperty("--wave", (diagonal / (this.puzzle.width + this.puzzle.height)).toFixed(2));
    if (clue) element.textContent = clue === ANY_SIZE ? "?" : String(clue);
    if (this.role === "grid") {
      element.setAttribute("role", "gridcell");
      element.tabIndex = this.cells.length === 0 ? 0 : -1;
      if (clue) element.setAttribute("aria-readonly", "true");
    }
    this.cells.push(element);
    return element;
  }

  // A screen reader says the content before the position, so that a fast player can move on sooner.
  private describe(cell: number, look: Look, pieces: Piece[]): string {
    const clue = this.puzzle.clues[cell] ?? 0;
    return [
      clue === ANY_SIZE ? t("board.clue-any") : t(`board.${look.mark}`, { clue }),
      look.trial && t("board.trial"),
      look.error && t("board.error"),
      look.finished && clue && t("board.finished"),
      look.size && t("board.size", { size: look.size }),
      look.reason && t("board.reason"),
      look.answer && t(`board.answer-${look.answer}`),
      ...pieces.map(({ says }) => says),
      placeOf(this.puzzle, cell),
    ]
      .filter(Boolean)
      .join(", ");
  }
}

/** A cell's data attributes. One that is false is left off. */
interface Look {
  mark: Mark | "clue";
  error: boolean;
  trial: number | false;
  reason: boolean;
  finished: boolean;
  answer: Mark | false;
  size: number | false;
  round: string | false;
}

/** It runs for every cell at each step of a drag, so it allocates nothing. */
function sameLook(a: Look, b: Look): boolean {
  for (const name in a) if (a[name as keyof Look] !== b[name as keyof Look]) return false;
  return true;
}

const corners = { nw: [-1, -1], ne: [-1, 1], sw: [1, -1], se: [1, 1] } as const;

/** The corners of a cell at which the border between sea and island turns. Finished islands round them. */
function roundCorners(puzzle: Puzzle, marks: readonly Mark[], cell: number): string {
  const [row, column] = locate(puzzle, cell);
  const land = (down: number, across: number) =>
    column + across >= 0 &&
    column + across < puzzle.width &&
    (marks[(row + down) * puzzle.width + column + across] ?? "sea") !== "sea";
  const turns = (down: number, across: number) =>
    land(0, 0) ? !land(down, 0) && !land(0, across) : land(down, 0) && land(0, across) && land(down, across);
  return Object.entries(corners)
    .flatMap(([name, [down, across]]) => (turns(down, across) ? [name] : []))
    .join(" ");
}

/** A cell's place in words, such as "row 2, column 5". */
export function placeOf(puzzle: Puzzle, cell: number): string {
  const [row, column] = locate(puzzle, cell);
  return t("board.place", { row: row + 1, column: column + 1 });
}
