// Magnifies a board inside its frame. Along an axis on which the board is smaller than the frame, it is centred.

import { locate } from "./puzzle.ts";
import type { BoardView } from "./view.ts";

export interface Point {
  x: number;
  y: number;
}

/** Zooming stops when about this many cells fill the frame. */
const FEWEST_CELLS = 5;
/** Sides of a cell, in pixels: too small to hit, enough for a finger, and comfortable. */
const [TINY, ENOUGH, COMFORTABLE] = [24, 34, 42];

export class Zoom {
  onChange: () => void = () => {};
  scale = 1;
  /** The spot of the board at the frame's top left corner, in cells, which stays right when the frame is resized. */
  private corner: Point = { x: 0, y: 0 };
  /** Whether the board is far from square. Such a board gets a frame that is larger than its outline. */
  readonly isLong: boolean;

  constructor(private readonly view: BoardView) {
    const { width, height } = view.puzzle;
    this.isLong = Math.max(width, height) >= Math.max(11, 2 * Math.min(width, height));
    view.element.toggleAttribute("data-long", this.isLong);
    let shown = false;
    new ResizeObserver(() => {
      if (this.frame.width === 0) return;
      const unplayable = this.isLong && this.fitted < TINY && !view.element.hasAttribute("data-solved");
      if (!shown && unplayable) this.toggle(0);
      else this.place(this.scale, this.corner);
      shown = true;
    }).observe(view.element);
  }

  get hidesRows(): boolean {
    return this.view.puzzle.height * this.side > this.frame.height + 1;
  }

  /** Multiplies the scale, and moves the point of the board that was under `from` to `to`. */
  pinch(factor: number, from: Point, to: Point = from): void {
    const { frame, corner, side } = this;
    const scale = this.limited(this.scale * factor);
    const along = (axis: "x" | "y") =>
      corner[axis] + (from[axis] - frame[axis]) / side - (to[axis] - frame[axis]) / (this.fitted * scale);
    this.place(scale, { x: along("x"), y: along("y") });
    this.onChange();
  }

  pan(x: number, y: number): void {
    this.pinch(1, { x: 0, y: 0 }, { x, y });
  }

  /** Multiplies the scale by about `factor`, so that whole cells fill the frame, with this cell in the middle. */
  step(factor: number, cell: number): void {
    const { frame, fitted } = this;
    const { width, height } = this.view.puzzle;
    const span = height > width ? frame.height : frame.width;
    const wanted = this.limited(this.scale * factor);
    const count = Math.ceil(span / (fitted * wanted) - 0.01);
    const scale = wanted === 1 ? 1 : Math.max(1, span / count / fitted);
    const [row, column] = locate(this.view.puzzle, cell);
    const start = (middle: number, length: number) => Math.round(middle + 0.5 - length / (fitted * scale) / 2);
    this.place(scale, { x: start(column, frame.width), y: start(row, frame.height) });
    this.onChange();
  }

  /** Switches between the whole board and cells that a finger can hit. */
  toggle(cell: number): void {
    const { frame, fitted } = this;
    const { width, height } = this.view.puzzle;
    // A long board keeps all of its short side in view, if it can.
    const across = height > width ? frame.width / width : frame.height / height;
    const side = this.isLong ? clamp(across, ENOUGH, COMFORTABLE) : COMFORTABLE;
    this.step(this.scale > 1 ? 0 : Math.max(side / fitted, this.isLong ? 1.5 : 2), cell);
  }

  /** Shows the whole board again. Unlike the player's own zooming, it does not call `onChange`. */
  fit(): void {
    this.place(1, this.corner);
  }

  /** Pans just far enough to show the cell and its neighbours. */
  reveal(cell: number): void {
    if (this.scale === 1) return;
    const { frame, corner, side } = this;
    const [row, column] = locate(this.view.puzzle, cell);
    this.place(this.scale, {
      x: clamp(corner.x, column + 2 - frame.width / side, column - 1),
      y: clamp(corner.y, row + 2 - frame.height / side, row - 1),
    });
  }

  private get frame(): DOMRect {
    return this.view.element.getBoundingClientRect();
  }

  /** The side of a cell when the whole board is in view. */
  private get fitted(): number {
    const { frame } = this;
    return Math.min(frame.width / this.view.puzzle.width, frame.height / this.view.puzzle.height);
  }

  private get side(): number {
    return this.fitted * this.scale;
  }

  private limited(scale: number): number {
    const { width, height } = this.view.puzzle;
    return clamp(scale, 1, Math.max(2, Math.max(width, height) / FEWEST_CELLS));
  }

  private place(scale: number, { x, y }: Point): void {
    const { width, height } = this.view.puzzle;
    const { frame } = this;
    this.scale = scale;
    if (frame.width === 0) return;
    const within = (wanted: number, hidden: number) => (hidden > 0.01 ? clamp(wanted, 0, hidden) : hidden / 2);
    this.corner = { x: within(x, width - frame.width / this.side), y: within(y, height - frame.height / this.side) };
    const { style } = this.view.grid;
    const moved = scale > 1 || this.isLong;
    style.setProperty("--zoom", String(scale));
    style.transform = moved ? `translate(${(-100 * this.corner.x) / width}%, ${(-100 * this.corner.y) / height}%)` : "";
  }
}

export function clamp(value: number, lowest: number, highest: number): number {
  return Math.max(lowest, Math.min(highest, value));
}
