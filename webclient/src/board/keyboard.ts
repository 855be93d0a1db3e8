// Moving about and marking by keyboard. A marking key that is held down paints like a held button.

import { locate, type Mark } from "./puzzle.ts";
import type { InputTarget } from "./target.ts";
import { clamp } from "./zoom.ts";

const FAR = 1000;
const steps: Record<string, [rows: number, columns: number]> = {
  arrowup: [-1, 0],
  arrowdown: [1, 0],
  arrowleft: [0, -1],
  arrowright: [0, 1],
  home: [0, -FAR],
  end: [0, FAR],
  pageup: [-FAR, 0],
  pagedown: [FAR, 0],
};
const tools: Record<string, Mark | "press"> = {
  " ": "press",
  enter: "press",
  x: "sea",
  c: "island",
  ".": "island",
  backspace: "empty",
  delete: "empty",
};
const zooms: Record<string, number> = { "+": 1.5, "=": 1.5, "-": 1 / 1.5, "0": 0 };

/**
 * The key in lower case. On a layout with no Latin letters, such as Khmer, it is the QWERTY letter at that position.
 */
export function keyOf(event: KeyboardEvent): string {
  if (event.code === "Space") return " ";
  const latin = /^[ -~]+$/.test(event.key);
  return (latin ? event.key : event.code.replace(/^(Key|Digit)/, "")).toLowerCase();
}

export class KeyboardInput {
  /** The key whose release ends the stroke. */
  private held: string | undefined;

  constructor(private readonly board: InputTarget) {
    const grid = board.view.grid;
    grid.addEventListener("keydown", (event) => this.down(event));
    grid.addEventListener("keyup", (event) => keyOf(event) === this.held && this.release());
    grid.addEventListener("focusout", (event) => grid.contains(event.relatedTarget as Node) || this.release());
  }

  private down(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { board } = this;
    const key = keyOf(event);
    const [step, tool, zoom] = [steps[key], tools[key], zooms[key]];
    if (step) {
      if (event.shiftKey && !this.held && !board.locked) {
        this.held = "shift";
        board.state.carry(board.cursor);
      }
      const { width, height } = board.state.puzzle;
      const [row, column] = locate(board.state.puzzle, board.cursor);
      board.focus(clamp(row + step[0], 0, height - 1) * width + clamp(column + step[1], 0, width - 1));
      if (this.held) board.state.extend(board.cursor);
    } else if (tool) {
      if (!event.repeat && !board.locked) {
        this.held = key;
        board.focus();
        if (tool === "press") board.press(board.cursor, "plain");
        else board.state.begin(board.cursor, tool);
      }
    } else if (key === "p" && board.hooks.onPoint) {
      if (!event.repeat) board.hooks.onPoint(board.cursor);
    } else if (zoom !== undefined) {
      board.zoom.step(zoom, board.cursor);
    } else {
      return;
    }
    event.preventDefault();
  }

  private release(): void {
    if (!this.held) return;
    this.held = undefined;
    this.board.state.end();
  }
}
