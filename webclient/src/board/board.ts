// A board to play on: its state, its view and every way of marking it.
//
//   const board = new Board(new BoardState(puzzle), label);
//   board.state.onChange = () => board.view.draw({ marks: board.state.marks });
//   parent.append(board.view.element);

import { KeyboardInput } from "./keyboard.ts";
import { PointerInput } from "./pointer.ts";
import type { BoardState } from "./state.ts";
import type { Hooks, InputTarget } from "./target.ts";
import { BoardView } from "./view.ts";
import { Zoom } from "./zoom.ts";

export class Board implements InputTarget {
  readonly view: BoardView;
  readonly zoom: Zoom;
  /** The cell that the keyboard acts on. */
  cursor = 0;
  private isLocked = false;
  private hovered = -1;

  constructor(
    readonly state: BoardState,
    label: string,
    readonly hooks: Hooks = {},
  ) {
    this.view = new BoardView(state.puzzle, label, "grid");
    this.view.draw({ marks: state.marks });
    this.view.element.dataset.input = "open";
    this.zoom = new Zoom(this.view);
    new PointerInput(this);
    new KeyboardInput(this);
    // A screen reader moves the focus by itself.
    this.view.grid.addEventListener("focusin", (event) => {
      this.moveCursor(this.view.cells.indexOf(event.target as HTMLElement));
    });
    this.view.grid.addEventListener("keyup", (event) => event.key === "Tab" && this.focus());
  }

  /** A locked board can be read and zoomed, but not marked. */
  get locked(): boolean {
    return this.isLocked;
  }

  set locked(locked: boolean) {
    if (locked === this.isLocked) return;
    this.isLocked = locked;
    this.view.grid.setAttribute("aria-readonly", String(locked));
    this.view.element.dataset.input = locked ? "locked" : "open";
    if (locked) this.state.cancel();
  }

  /** Moves the cursor and the focus. The cursor is drawn only for someone who uses the keyboard. */
  focus(cell = this.cursor, by: "keyboard" | "pointer" = "keyboard"): void {
    this.moveCursor(cell);
    this.view.element.toggleAttribute("data-pointer", by === "pointer");
    this.view.cells[cell]?.focus({ preventScroll: true });
    if (by === "pointer") return;
    this.zoom.reveal(cell);
    this.hover(cell);
  }

  hover(cell: number): void {
    if (cell === this.hovered) return;
    this.hovered = cell;
    this.hooks.onCursor?.(cell);
  }

  press(cell: number, how: "plain" | "other"): void {
    const { picker, islandFirst } = this.hooks;
    if (this.locked) return;
    if (picker) picker(cell);
    else if (how === "plain") this.state.begin(cell, islandFirst ? "reverse" : "cycle");
    else this.state.begin(cell, islandFirst ? "sea" : "island");
  }

  private moveCursor(cell: number): void {
    const [from, to] = [this.view.cells[this.cursor], this.view.cells[cell]];
    if (!from || !to) return;
    from.tabIndex = -1;
    to.tabIndex = 0;
    this.cursor = cell;
  }
}
