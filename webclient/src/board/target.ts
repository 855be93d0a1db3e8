import type { BoardState } from "./state.ts";
import type { BoardView } from "./view.ts";
import type { Zoom } from "./zoom.ts";

/** What the pointer and the keyboard need of the board that they act on. */
export interface InputTarget {
  readonly state: BoardState;
  readonly view: BoardView;
  readonly zoom: Zoom;
  readonly cursor: number;
  readonly locked: boolean;
  focus(cell?: number, by?: "keyboard" | "pointer"): void;
}
