import type { BoardState } from "./state.ts";
import type { BoardView } from "./view.ts";
import type { Zoom } from "./zoom.ts";

/** Callbacks and options by which a page extends a board's input. */
export interface Hooks {
  /** Called when the mouse, a finger or the keyboard comes to another cell, and with -1 when the mouse leaves. */
  onCursor?: ((cell: number) => void) | undefined;
  /** Called for Alt and a click, the middle button and the key P. */
  onPoint?: ((cell: number) => void) | undefined;
  /** While it is set, a press on a cell calls it and marks nothing. */
  picker?: ((cell: number) => void) | undefined;
  /** Swaps sea and island: a press gives an island mark first, and a long press sea. */
  islandFirst?: boolean;
}

/** What the pointer and the keyboard need of the board that they act on. */
export interface InputTarget {
  readonly state: BoardState;
  readonly view: BoardView;
  readonly zoom: Zoom;
  readonly hooks: Hooks;
  readonly cursor: number;
  readonly locked: boolean;
  focus(cell?: number, by?: "keyboard" | "pointer"): void;
  /** Notes the cell that the player is at, or -1 for none. */
  hover(cell: number): void;
  /** Begins the stroke of a plain press, or of a right click or long press. */
  press(cell: number, how: "plain" | "other"): void;
}
