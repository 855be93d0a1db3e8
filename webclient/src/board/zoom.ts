// Magnifies a board inside its frame, and keeps the frame covered.

import type { BoardView } from "./view.ts";

export interface Point {
  x: number;
  y: number;
}

/** Zooming stops when about this many cells fill the frame's width. */
const FEWEST_COLUMNS = 5;

export class Zoom {
  onChange: () => void = () => {};
  scale = 1;
  // The grid's offset as a share of the frame, which stays right when the frame is resized.
  private left = 0;
  private top = 0;

  constructor(private readonly view: BoardView) {}

  /** Multiplies the scale, and carries the spot of the board that was under `from` to `to`. */
  pinch(factor: number, from: Point, to: Point = from): void {
    const frame = this.view.element.getBoundingClientRect();
    const { width, height } = this.view.puzzle;
    const scale = clamp(this.scale * factor, 1, Math.max(2, Math.max(width, height) / FEWEST_COLUMNS));
    const growth = scale / this.scale;
    const left = (to.x - frame.x) / frame.width - ((from.x - frame.x) / frame.width - this.left) * growth;
    const top = (to.y - frame.y) / frame.height - ((from.y - frame.y) / frame.height - this.top) * growth;
    this.scale = scale;
    this.left = clamp(left, 1 - scale, 0);
    this.top = clamp(top, 1 - scale, 0);
    this.view.grid.style.transform =
      scale === 1 ? "" : `translate(${this.left * 100}%, ${this.top * 100}%) scale(${scale})`;
    this.onChange();
  }

  /** Zooms about the middle of an element, such as a cell. */
  around(factor: number, element: Element = this.view.element): void {
    const box = element.getBoundingClientRect();
    this.pinch(factor, { x: box.x + box.width / 2, y: box.y + box.height / 2 });
  }

  /** Shows the whole board again. Unlike the player's own zooming, it does not call `onChange`. */
  fit(): void {
    this.scale = 1;
    this.left = this.top = 0;
    this.view.grid.style.transform = "";
  }

  pan(x: number, y: number): void {
    this.pinch(1, { x: 0, y: 0 }, { x, y });
  }

  /** Pans just far enough to show the cell and its neighbours. */
  reveal(cell: number): void {
    const box = this.view.cells[cell]?.getBoundingClientRect();
    if (!box || this.scale === 1) return;
    const frame = this.view.element.getBoundingClientRect();
    this.pan(
      clamp(0, frame.left - box.left + box.width, frame.right - box.right - box.width),
      clamp(0, frame.top - box.top + box.height, frame.bottom - box.bottom - box.height),
    );
  }
}

export function clamp(value: number, lowest: number, highest: number): number {
  return Math.max(lowest, Math.min(highest, value));
}
