// Mouse, pen and touch: clicks, drags, the long press and the pinch.

import { locate } from "./puzzle.ts";
import type { InputTarget } from "./target.ts";
import { clamp, type Point } from "./zoom.ts";

export const LONG_PRESS_MS = 380;
/** How far past a cell's edge, in cells, a drag must go to leave that cell. This keeps a wobbly line straight. */
const STRAY = 0.18;
/** A finger that has moved fewer pixels than this is still tapping. */
const TAP_SLOP = 9;

interface Press {
  pointer: number;
  origin: Point;
  cell: number;
  /** Set while a touch could still be a tap, a drag or a long press. Nothing is painted until that is known. */
  timer?: number | undefined;
}

export class PointerInput {
  private press: Press | undefined;
  private readonly fingers = new Map<number, Point>();

  constructor(private readonly board: InputTarget) {
    const frame = board.view.element;
    frame.addEventListener("pointerdown", (event) => this.down(event));
    frame.addEventListener("pointermove", (event) => this.move(event));
    frame.addEventListener("pointerup", (event) => this.up(event));
    frame.addEventListener("pointercancel", (event) => this.up(event));
    frame.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && board.hover(-1));
    frame.addEventListener("lostpointercapture", (event) => event.target === frame && this.up(event));
    frame.addEventListener("contextmenu", (event) => event.preventDefault());
    frame.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    frame.addEventListener("click", (event) => this.click(event));
  }

  private down(event: PointerEvent): void {
    const touch = event.pointerType !== "mouse";
    // The frame of a long board has a margin, in which a finger only pans.
    const onGrid = event.target !== this.board.view.element;
    const { onPoint } = this.board.hooks;
    if (onPoint && onGrid && (event.button === 1 || event.altKey)) {
      event.preventDefault();
      onPoint(this.cellAt(pointOf(event)));
      return;
    }
    if (event.button !== 0 && event.button !== 2) return;
    event.preventDefault();
    this.board.view.element.setPointerCapture(event.pointerId);
    if (touch) this.fingers.set(event.pointerId, pointOf(event));
    if (this.fingers.size > 1) {
      this.release();
      this.board.state.cancel();
      return;
    }
    if (this.board.locked || !onGrid) return;
    this.release();
    const press: Press = { pointer: event.pointerId, origin: pointOf(event), cell: this.cellAt(pointOf(event)) };
    this.press = press;
    this.board.focus(press.cell, "pointer");
    this.board.hover(press.cell);
    if (touch && event.button === 0) {
      this.board.view.cells[press.cell]?.classList.add("pressed");
      press.timer = window.setTimeout(() => this.longPress(press), LONG_PRESS_MS);
    } else {
      // Control-click is the right click of a Mac.
      this.board.press(press.cell, event.button === 2 || event.ctrlKey ? "other" : "plain");
    }
  }

  private longPress(press: Press): void {
    this.decide(press, "other");
    if (this.board.locked) return;
    this.board.view.cells[press.cell]?.classList.add("held");
  }

  private decide(press: Press, how: "plain" | "other"): void {
    if (press.timer === undefined) return;
    clearTimeout(press.timer);
    press.timer = undefined;
    this.board.view.cells[press.cell]?.classList.remove("pressed");
    this.board.press(press.cell, how);
  }

  private move(event: PointerEvent): void {
    if (this.fingers.has(event.pointerId)) this.moveFinger(event.pointerId, pointOf(event));
    const press = this.press;
    if (!press && event.pointerType === "mouse") {
      this.board.hover(this.board.view.cells.indexOf(event.target as HTMLElement));
    }
    if (press?.pointer !== event.pointerId) return;
    // The browser merges the pointer events of one frame. Reading each one keeps a fast drag from cutting corners.
    for (const point of [...(event.getCoalescedEvents?.() ?? []), event].map(pointOf)) {
      if (press.timer !== undefined && distance(point, press.origin) < TAP_SLOP) continue;
      const cell = this.cellAt(point, press.cell);
      if (cell === press.cell) continue;
      this.decide(press, "plain");
      this.board.view.cells[press.cell]?.classList.remove("held");
      press.cell = cell;
      this.board.state.extend(cell);
      this.board.hover(cell);
    }
  }

  private moveFinger(finger: number, to: Point): void {
    const from = this.fingers.get(finger);
    const other = [...this.fingers].find(([id]) => id !== finger)?.[1];
    this.fingers.set(finger, to);
    if (!from) return;
    if (other) {
      const factor = Math.max(1, distance(to, other)) / Math.max(1, distance(from, other));
      this.board.zoom.pinch(factor, middle(from, other), middle(to, other));
    } else if (!this.press) {
      this.board.zoom.pan(to.x - from.x, to.y - from.y);
    }
  }

  private up(event: PointerEvent): void {
    this.fingers.delete(event.pointerId);
    const press = this.press;
    if (press?.pointer !== event.pointerId) return;
    if (event.type === "pointerup") {
      this.decide(press, "plain");
      this.board.state.end();
      this.board.focus(press.cell, "pointer");
    } else {
      this.board.state.cancel();
    }
    this.release();
  }

  private release(): void {
    if (!this.press) return;
    clearTimeout(this.press.timer);
    this.board.view.cells[this.press.cell]?.classList.remove("pressed", "held");
    this.press = undefined;
  }

  private wheel(event: WheelEvent): void {
    const { zoom } = this.board;
    // Some systems turn the wheel sideways for Shift themselves, and then deltaY is 0.
    const sideways = event.shiftKey || !zoom.hidesRows;
    // A trackpad's pinch arrives as a wheel with Control held.
    if (event.ctrlKey) zoom.pinch(Math.exp(clamp(-event.deltaY, -30, 30) / 100), pointOf(event));
    else if (zoom.scale === 1) return;
    else if (sideways) zoom.pan(-event.deltaX - event.deltaY, 0);
    else zoom.pan(-event.deltaX, -event.deltaY);
    event.preventDefault();
  }

  // Screen readers and voice control send a click with no pointer events.
  private click(event: MouseEvent): void {
    const cell = this.board.view.cells.indexOf(event.target as HTMLElement);
    if (event.detail !== 0 || cell < 0) return;
    this.board.press(cell, "plain");
    this.board.state.end();
  }

  /** The cell nearest to a point, favouring the row and column of the cell that a drag is in. */
  private cellAt(point: Point, current?: number): number {
    const { puzzle, grid } = this.board.view;
    const box = grid.getBoundingClientRect();
    const [row, column] = current === undefined ? [] : locate(puzzle, current);
    const along = (share: number, count: number, held?: number) =>
      held !== undefined && Math.abs(share * count - held - 0.5) < 0.5 + STRAY
        ? held
        : clamp(Math.floor(share * count), 0, count - 1);
    // A drag that leaves a zoomed frame must not paint the cells hidden beyond it.
    const frame = this.board.view.element.getBoundingClientRect();
    const x = clamp(point.x, frame.left, frame.right);
    const y = clamp(point.y, frame.top, frame.bottom);
    return (
      along((y - box.y) / box.height, puzzle.height, row) * puzzle.width +
      along((x - box.x) / box.width, puzzle.width, column)
    );
  }
}

function pointOf(event: MouseEvent): Point {
  return { x: event.clientX, y: event.clientY };
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function middle(a: Point, b: Point): Point {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}
