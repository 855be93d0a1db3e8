// A player's board with no DOM: strokes, undo and redo, and trial mode.

import { applyMove, emptyMarks, formatMarks, type Mark, type Move, type Puzzle, path } from "./puzzle.ts";

/** What a stroke does to its first cell: step through the marks, or toggle one of them. */
export type Tool = "cycle" | Mark;

interface Edit extends Move {
  before: string;
}

interface History {
  done: Edit[];
  undone: Edit[];
}

/** The undo history and the trial. It is plain JSON, to be kept over a reload. */
export interface Memory {
  history: History;
  trial?: History;
}

interface Stroke {
  brush: Mark;
  overwrites: boolean;
  cells: Set<number>;
  last: number;
}

const HISTORY_LIMIT = 1000;
const cycle: Record<Mark, Mark> = { empty: "sea", sea: "island", island: "empty" };

export class BoardState {
  /** Called with each move to send. A trial and an unfinished stroke make none. */
  onMove: (move: Move) => void = () => {};
  /** Called whenever the board may look different. */
  onChange: () => void = () => {};

  private real: Mark[];
  private stroke: Stroke | undefined;

  constructor(
    readonly puzzle: Puzzle,
    marks: readonly Mark[] = emptyMarks(puzzle),
    readonly memory: Memory = { history: { done: [], undone: [] } },
  ) {
    this.real = [...marks];
  }

  /** The marks as the player sees them, with the trial and the stroke in progress. */
  get marks(): Mark[] {
    const marks = this.beneathStroke();
    if (this.stroke) for (const cell of this.stroke.cells) marks[cell] = this.stroke.brush;
    return marks;
  }

  /** The cells that the trial has changed. */
  get pencilled(): number[] {
    return this.inTrial ? this.marks.flatMap((mark, cell) => (mark === this.real[cell] ? [] : [cell])) : [];
  }

  get inTrial(): boolean {
    return this.memory.trial !== undefined;
  }

  get inStroke(): boolean {
    return this.stroke !== undefined;
  }

  get canUndo(): boolean {
    return this.history.done.length > 0;
  }

  get canRedo(): boolean {
    return this.history.undone.length > 0;
  }

  /** Replaces the real marks, as the server tells them. The stroke, trial and history stay. */
  reset(marks: readonly Mark[]): void {
    this.real = [...marks];
    this.onChange();
  }

  /** Starts a stroke. One from an empty cell keeps the marks it crosses, and one from a clue grows its island. */
  begin(cell: number, tool: Tool): void {
    this.end();
    const mark = this.marks[cell] ?? "empty";
    let brush = tool === "cycle" ? cycle[mark] : tool === mark ? "empty" : tool;
    if (tool === "cycle" && this.puzzle.clues[cell]) brush = "island";
    this.start(cell, brush, mark !== "empty" || brush === "empty");
  }

  /** Starts a stroke that carries the cell's own mark on to empty cells: sea from an empty one, island from a clue. */
  carry(cell: number): void {
    this.end();
    this.start(cell, this.puzzle.clues[cell] || this.marks[cell] === "island" ? "island" : "sea", false);
  }

  /** Extends the stroke, if there is one, through every cell on the way to this one. */
  extend(cell: number): void {
    if (!this.stroke || this.stroke.last === cell) return;
    this.paint(this.stroke, path(this.puzzle, this.stroke.last, cell));
  }

  end(): void {
    if (!this.stroke) return;
    const marks = this.marks;
    this.stroke = undefined;
    this.edit(marks);
  }

  cancel(): void {
    this.stroke = undefined;
    this.onChange();
  }

  /** Gives the cells one mark, as one stroke. */
  set(cells: Iterable<number>, mark: Mark): void {
    this.end();
    const marks = this.marks;
    for (const cell of cells) if (this.puzzle.clues[cell] === 0) marks[cell] = mark;
    this.edit(marks);
  }

  /** Empties the board, as one stroke that can be undone. */
  clear(): void {
    this.set(this.puzzle.clues.keys(), "empty");
  }

  /** Returns the number of cells in the stroke that was undone. */
  undo(): number {
    return this.travel("done", "undone", "before");
  }

  /** Returns the number of cells in the stroke that was redone. */
  redo(): number {
    return this.travel("undone", "done", "marks");
  }

  startTrial(): void {
    this.end();
    this.memory.trial ??= { done: [], undone: [] };
    this.onChange();
  }

  /** Makes the trial's marks real, as one stroke. */
  keepTrial(): void {
    this.end();
    const marks = this.marks;
    delete this.memory.trial;
    this.edit(marks);
  }

  dropTrial(): void {
    delete this.memory.trial;
    this.cancel();
  }

  private get history(): History {
    return this.memory.trial ?? this.memory.history;
  }

  private beneathStroke(): Mark[] {
    const marks = [...this.real];
    for (const edit of this.memory.trial?.done ?? []) applyMove(marks, edit);
    return marks;
  }

  private start(cell: number, brush: Mark, overwrites: boolean): void {
    this.stroke = { brush, overwrites, cells: new Set(), last: cell };
    this.paint(this.stroke, [cell]);
  }

  private paint(stroke: Stroke, cells: number[]): void {
    const marks = this.beneathStroke();
    for (const cell of cells) {
      if (this.puzzle.clues[cell] === 0 && (stroke.overwrites || marks[cell] === "empty")) stroke.cells.add(cell);
      stroke.last = cell;
    }
    this.onChange();
  }

  private edit(after: Mark[]): void {
    const before = this.marks;
    const cells = [...after.keys()].filter((cell) => after[cell] !== before[cell]);
    if (cells.length > 0) {
      const at = (marks: Mark[]) => formatMarks(cells.map((cell) => marks[cell] ?? "empty"));
      const { done, undone } = this.history;
      done.push({ cells, marks: at(after), before: at(before) });
      undone.length = 0;
      // A trial's marks are rebuilt from its history, so only the history outside a trial is trimmed.
      if (!this.inTrial && done.length > HISTORY_LIMIT) done.shift();
      this.commit({ cells, marks: at(after) });
    }
    this.onChange();
  }

  private travel(from: keyof History, to: keyof History, side: "before" | "marks"): number {
    this.end();
    const edit = this.history[from].pop();
    if (!edit) return 0;
    this.history[to].push(edit);
    this.commit({ cells: edit.cells, marks: edit[side] });
    this.onChange();
    return edit.cells.length;
  }

  private commit(move: Move): void {
    if (this.inTrial) return;
    applyMove(this.real, move);
    this.onMove(move);
  }
}
