// A player's board with no DOM: strokes, undo and redo, and trials.

import { applyMove, emptyMarks, formatMarks, type Mark, type Move, type Puzzle, parseMark, path } from "./puzzle.ts";

/** What a stroke does to its first cell: step through the marks in either order, or toggle one of them. */
export type Tool = "cycle" | "reverse" | Mark;

interface Edit extends Move {
  before: string;
}

interface History {
  done: Edit[];
  undone: Edit[];
}

/** Tentative marks, which are not sent until they are kept. They are the edits in `done`. */
interface Trial extends History {
  /** A trial within this one. */
  trial?: Trial;
}

/** The undo history and the trials. It is plain JSON, so that it can be stored across a reload. */
export interface Memory {
  history: History;
  trial?: Trial;
}

interface Stroke {
  brush: Mark;
  overwrites: boolean;
  cells: Set<number>;
  last: number;
}

const HISTORY_LIMIT = 1000;
const DEEPEST_TRIAL = 9;
const orders: Partial<Record<Tool, Record<Mark, Mark>>> = {
  cycle: { empty: "sea", sea: "island", island: "empty" },
  reverse: { empty: "island", island: "sea", sea: "empty" },
};

export class BoardState {
  /** Called with each move to send. A trial and an unfinished stroke make none. */
  onMove: (move: Move) => void = () => {};
  /** Called whenever the board may look different. */
  onChange: () => void = () => {};
  /** On a shared board, whether the player was the last to change the cell. */
  mayUndo: (cell: number) => boolean = () => true;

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
    const marks = this.marksWithoutStroke();
    const { stroke } = this;
    // Checked now and not when the cell was crossed, since another player may fill it during the stroke.
    for (const cell of stroke?.cells ?? []) {
      if (stroke && (stroke.overwrites || marks[cell] === "empty")) marks[cell] = stroke.brush;
    }
    return marks;
  }

  /** The cells that the trials have changed, each with the depth of the last trial to do so, from 1. */
  get pencilled(): Map<number, number> {
    const { marks, trials } = this;
    const depths = new Map<number, number>();
    trials.forEach(({ done }, i) => {
      for (const cell of done.flatMap(({ cells }) => cells)) depths.set(cell, i + 1);
    });
    const changed = [...marks.keys()].filter((cell) => this.inTrial && marks[cell] !== this.real[cell]);
    return new Map(changed.map((cell) => [cell, depths.get(cell) ?? trials.length]));
  }

  /** For each trial, outermost first, the cells of the stroke that began it. */
  get guesses(): number[][] {
    return this.trials.map(({ done }) => done[0]?.cells ?? []);
  }

  /** A nested trial can start only after the current one has a mark. */
  get canStartTrial(): boolean {
    return !this.inTrial || (this.canUndo && this.trials.length < DEEPEST_TRIAL);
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

  /** Replaces the real marks with the server's. The stroke, trials and history are kept. */
  reset(marks: readonly Mark[]): void {
    this.real = [...marks];
    this.onChange();
  }

  /** Starts a stroke. From an empty cell it paints only empty cells. From a clue it paints island. */
  begin(cell: number, tool: Tool): void {
    this.end();
    const mark = this.marks[cell] ?? "empty";
    const order = orders[tool];
    let brush = order?.[mark] ?? (tool === mark ? "empty" : (tool as Mark));
    if (order && this.puzzle.clues[cell]) brush = "island";
    this.start(cell, brush, mark !== "empty" || brush === "empty");
  }

  /**
   * Starts a stroke that paints empty cells: with island if this cell is a clue or an island, and otherwise with sea.
   */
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

  /** Empties the player's own cells, as one stroke that can be undone. */
  clear(): void {
    this.set([...this.puzzle.clues.keys()].filter(this.inTrial ? () => true : this.mayUndo), "empty");
  }

  /** Returns the number of cells in the stroke that was undone. */
  undo(): number {
    return this.undoOrRedo("done", "undone");
  }

  /** Returns the number of cells in the stroke that was redone. */
  redo(): number {
    return this.undoOrRedo("undone", "done");
  }

  startTrial(): void {
    this.end();
    if (this.canStartTrial) (this.trials.at(-1) ?? this.memory).trial = { done: [], undone: [] };
    this.onChange();
  }

  /** Makes the innermost trial's marks one stroke of the trial around it, or of the real board. */
  keepTrial(): void {
    this.end();
    const marks = this.marks;
    this.leaveTrial();
    this.edit(marks);
  }

  /** Drops the innermost trial. */
  dropTrial(): void {
    this.leaveTrial();
    this.cancel();
  }

  dropTrials(): void {
    delete this.memory.trial;
    this.cancel();
  }

  private leaveTrial(): void {
    delete (this.trials.at(-2) ?? this.memory).trial;
  }

  /** Outermost first. */
  private get trials(): Trial[] {
    const trials: Trial[] = [];
    for (let trial = this.memory.trial; trial; trial = trial.trial) trials.push(trial);
    return trials;
  }

  private get history(): History {
    return this.trials.at(-1) ?? this.memory.history;
  }

  private marksWithoutStroke(): Mark[] {
    const marks = [...this.real];
    for (const edit of this.trials.flatMap(({ done }) => done)) applyMove(marks, edit);
    return marks;
  }

  private start(cell: number, brush: Mark, overwrites: boolean): void {
    this.stroke = { brush, overwrites, cells: new Set(), last: cell };
    this.paint(this.stroke, [cell]);
  }

  private paint(stroke: Stroke, cells: number[]): void {
    for (const cell of cells) {
      if (this.puzzle.clues[cell] === 0) stroke.cells.add(cell);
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

  /** Undoes or redoes the latest edit that still applies, and moves it from one list to the other. */
  private undoOrRedo(from: keyof History, to: keyof History): number {
    this.end();
    const [now, then] = from === "done" ? (["marks", "before"] as const) : (["before", "marks"] as const);
    let edit: Edit | undefined;
    do {
      edit = this.history[from].pop();
      if (edit && !this.inTrial) edit = this.untouchedPart(edit, edit[now]);
    } while (edit?.cells.length === 0);
    if (edit) {
      this.history[to].push(edit);
      this.commit({ cells: edit.cells, marks: edit[then], undo: true });
    }
    this.onChange();
    return edit?.cells.length ?? 0;
  }

  /** The part of an edit whose cells nobody else has changed since they were left as `expected`. */
  private untouchedPart({ cells, marks, before }: Edit, expected: string): Edit {
    const stands = cells.map((cell, i) => this.real[cell] === parseMark(expected[i]) && this.mayUndo(cell));
    const only = <T>(items: Iterable<T>) => [...items].filter((_, i) => stands[i]);
    return { cells: only(cells), marks: only(marks).join(""), before: only(before).join("") };
  }

  private commit(move: Move): void {
    if (this.inTrial) return;
    applyMove(this.real, move);
    this.onMove(move);
  }
}
