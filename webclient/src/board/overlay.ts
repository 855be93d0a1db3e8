// What hints, aids and other features draw over a board's marks. styles/board/overlays.css styles each kind.

import { el } from "../lib/dom.ts";
import { locate, type Puzzle } from "./puzzle.ts";

export interface Overlay {
  /**
   * "sea" and "island" are ghost marks. "shape" is one outline around the cells, "tint" a wash of colour,
   * "badge" a coloured corner, and "pulse" a ripple that draws the eye.
   */
  kind: "sea" | "island" | "shape" | "tint" | "badge" | "pulse";
  cells: readonly number[];
  /** Any CSS colour. */
  color?: string | undefined;
  /** Written in each cell of a ghost mark or a tint, and as a tag on the first cell of a shape. */
  label?: string | undefined;
  /** What a screen reader adds to each of the cells. */
  says?: string | undefined;
}

/** The part of an overlay that lies in one cell. */
export interface Piece extends Omit<Overlay, "cells"> {
  /** The sides on which a shape ends, such as "n w". */
  edges?: string | undefined;
}

export function piecesByCell(puzzle: Puzzle, overlays: readonly Overlay[]): Map<number, Piece[]> {
  const pieces = new Map<number, Piece[]>();
  for (const { cells, ...look } of overlays) {
    const all = new Set(cells);
    for (const cell of all) {
      const label = cell === cells[0] ? look.label : undefined;
      const piece = look.kind === "shape" ? { ...look, label, edges: edgesOf(puzzle, all, cell) } : look;
      pieces.set(cell, [...(pieces.get(cell) ?? []), piece]);
    }
  }
  return pieces;
}

function edgesOf(puzzle: Puzzle, shape: ReadonlySet<number>, cell: number): string {
  const [, column] = locate(puzzle, cell);
  const beyond = {
    n: cell - puzzle.width,
    s: cell + puzzle.width,
    w: column > 0 ? cell - 1 : -1,
    e: column < puzzle.width - 1 ? cell + 1 : -1,
  };
  return Object.entries(beyond)
    .flatMap(([side, next]) => (shape.has(next) ? [] : [side]))
    .join(" ");
}

export function drawPieces(cell: HTMLElement, pieces: readonly Piece[]): void {
  for (const old of [...cell.children]) old.remove();
  for (const { kind, color, label, edges } of pieces) {
    const attributes = { class: "overlay", "data-kind": kind, "data-label": label, "data-edges": edges };
    const element = cell.appendChild(el("i", { ...attributes, "aria-hidden": "true" }));
    if (color) element.style.setProperty("--color", color);
  }
}
