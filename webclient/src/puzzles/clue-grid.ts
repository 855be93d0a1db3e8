// A grid in which clues are typed. Each cell is a text box, so that a phone shows its number pad.

import { ANY_SIZE, locate, type Puzzle } from "../board/puzzle.ts";
import { placeOf } from "../board/view.ts";
import { el, find } from "../lib/dom.ts";
import { t } from "../lib/i18n.ts";
import { plainCharacters } from "../lib/typed.ts";
import "#messages/import";

const arrows: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The clue in what was typed. "?" replaces a number, and a digit after "?" replaces that. */
function clueOf(typed: string): number {
  const text = plainCharacters(typed);
  return text.endsWith("?") ? ANY_SIZE : Number(text.replace(/\D/g, ""));
}

function shown(clue: number | undefined): string {
  return clue === ANY_SIZE ? "?" : String(clue || "");
}

export class ClueGrid {
  private readonly element = find("#clues");
  private readonly columns = find<HTMLInputElement>("#columns");
  private readonly rows = find<HTMLInputElement>("#rows");
  private readonly note = find("#grid-locked");
  private boxes: HTMLInputElement[] = [];
  private width = 0;
  private height = 0;
  /** Clues by "row,column". Those that a smaller size leaves out stay here, and come back with a larger one. */
  private readonly clues = new Map<string, number>();

  constructor(private readonly onEdit: (puzzle: Puzzle) => void) {
    for (const side of [this.columns, this.rows]) {
      // A number box drops other scripts' digits.
      side.addEventListener("beforeinput", (event) => {
        const typed = event.data ?? "";
        if (!event.cancelable || plainCharacters(typed) === typed) return;
        event.preventDefault();
        document.execCommand("insertText", false, plainCharacters(typed));
      });
      side.addEventListener("input", () => {
        if (!this.columns.validity.valid || !this.rows.validity.valid) return;
        this.resize(this.columns.valueAsNumber, this.rows.valueAsNumber);
        onEdit(this.puzzle);
      });
    }
    this.show({ width: 7, height: 7, clues: [] });
  }

  get puzzle(): Puzzle {
    return { width: this.width, height: this.height, clues: this.boxes.map((box) => clueOf(box.value)) };
  }

  show(puzzle: Puzzle): void {
    this.draw(puzzle);
    this.lock(false);
  }

  clear(): void {
    this.show({ ...this.puzzle, clues: [] });
  }

  /** Refuses typing until the next `show`, since an edit of the former puzzle would overwrite the new text. */
  wait(): void {
    this.lock(true);
  }

  /** Call it when the text could not be read. If the grid is locked by `wait`, this empties it and shows why. */
  giveUpWaiting(): void {
    if (!this.columns.readOnly) return;
    this.clear();
    this.lock(true);
    this.note.hidden = false;
    this.element.classList.add("unreadable");
  }

  private lock(locked: boolean): void {
    for (const input of [this.columns, this.rows, ...this.boxes]) input.readOnly = locked;
    if (locked) return;
    this.note.hidden = true;
    this.element.classList.remove("unreadable");
  }

  private draw(puzzle: Puzzle): void {
    if (JSON.stringify(puzzle) === JSON.stringify(this.puzzle)) return;
    this.clues.clear();
    for (const [cell, clue] of puzzle.clues.entries()) this.clues.set(locate(puzzle, cell).join(), clue);
    this.columns.valueAsNumber = puzzle.width;
    this.rows.valueAsNumber = puzzle.height;
    this.resize(puzzle.width, puzzle.height);
  }

  /** Shades the sea of some marks, and points out some cells. */
  shade(marks: string, differing: readonly number[]): void {
    this.boxes.forEach((box, cell) => {
      const differs = differing.includes(cell);
      box.toggleAttribute("data-sea", marks[cell] === "#");
      box.toggleAttribute("data-differs", differs);
      box.title = differs ? t("import.differs") : "";
    });
  }

  private resize(width: number, height: number): void {
    [this.width, this.height] = [width, height];
    this.boxes = Array.from({ length: width * height }, (_, cell) => this.createBox(cell));
    this.element.style.setProperty("--columns", String(width));
    this.element.replaceChildren(...this.boxes);
  }

  private createBox(cell: number): HTMLInputElement {
    const shape = { width: this.width, height: this.height, clues: [] };
    const [row, column] = locate(shape, cell);
    const place = `${row},${column}`;
    const box = el("input", {
      inputmode: "numeric",
      autocomplete: "off",
      placeholder: " ",
      maxlength: 4,
      tabindex: cell === 0 ? 0 : -1,
      "aria-label": placeOf(shape, cell),
    });
    const write = (clue: number | undefined) => {
      box.value = shown(clue);
      box.style.setProperty("--digits", String(box.value.length || 1));
    };
    write(this.clues.get(place));
    const read = (event: Event) => {
      this.clues.set(place, clueOf(box.value));
      // An input method would type its text a second time if the box changed under it.
      if (!(event as InputEvent).isComposing) write(this.clues.get(place));
      this.onEdit(this.puzzle);
    };
    box.addEventListener("input", read);
    box.addEventListener("compositionend", read);
    // The grid is one stop of the Tab key, and typing replaces the clue that is there.
    box.addEventListener("focus", () => {
      for (const other of this.boxes) other.tabIndex = other === box ? 0 : -1;
      box.select();
    });
    box.addEventListener("keydown", (event) => {
      const [down, across] = arrows[event.key] ?? [];
      if (down === undefined || across === undefined || event.isComposing) return;
      event.preventDefault();
      if (column + across >= 0 && column + across < this.width) this.boxes[cell + down * this.width + across]?.focus();
    });
    return box;
  }
}
