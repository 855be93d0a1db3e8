// A list of people in order, each with a bar. A row slides to its new place.

import { el } from "../lib/dom.ts";
import { setText, show } from "../lib/draw.ts";

export interface Lane {
  key: string | number;
  name: string;
  /** 0 while there is none. */
  place: number;
  /** How full the bar is, from 0 to 1. */
  share: number;
  value: string;
  /** A small note before the value. */
  note?: string;
  badges?: string[];
  look?: "done" | "away" | "own" | undefined;
}

export class Lanes {
  private readonly rows = new Map<Lane["key"], Row>();

  /** `decorate` may add to the element of each new row. */
  constructor(
    private readonly list: HTMLElement,
    private readonly decorate: (element: HTMLElement, key: Lane["key"]) => void = () => {},
  ) {}

  draw(lanes: Lane[]): void {
    const before = new Map([...this.rows.values()].map(({ element }) => [element, positionOf(element)]));
    const keys = new Set(lanes.map(({ key }) => key));
    for (const [key, row] of this.rows) {
      if (keys.has(key)) continue;
      row.element.remove();
      this.rows.delete(key);
    }
    lanes.forEach((lane, i) => {
      const row = this.rows.get(lane.key) ?? this.addRow(lane.key);
      if (this.list.children[i] !== row.element) this.list.insertBefore(row.element, this.list.children[i] ?? null);
      row.draw(lane);
    });
    this.list.classList.toggle("unplaced", !lanes.some(({ place }) => place));
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    for (const [element, from] of before) {
      const to = positionOf(element);
      if (!element.isConnected || (from.x === to.x && from.y === to.y)) continue;
      element.animate(
        { transform: [`translate(${from.x - to.x}px, ${from.y - to.y}px)`, "none"] },
        { duration: 500, easing: "ease" },
      );
    }
  }

  private addRow(key: Lane["key"]): Row {
    const row = new Row();
    this.rows.set(key, row);
    this.decorate(row.element, key);
    return row;
  }
}

/** Unlike a bounding box, this ignores a slide that is under way. */
function positionOf(element: HTMLElement): { x: number; y: number } {
  return { x: element.offsetLeft, y: element.offsetTop };
}

class Row {
  private readonly place = el("span", { class: "lane-place number" });
  private readonly name = el("bdi", { class: "lane-name" });
  private readonly badge = el("span", { class: "badge" });
  private readonly note = el("span", { class: "lane-note number" });
  private readonly value = el("span", { class: "lane-value number" });
  readonly element = el("li", { class: "lane" }, this.place, this.name, this.badge, this.note, this.value);

  draw({ name, place, share, value, note = "", badges = [], look }: Lane): void {
    this.element.dataset.place = String(place);
    this.element.dataset.look = look ?? "";
    this.element.style.setProperty("--share", String(Math.min(1, share)));
    setText(this.place, place || "");
    setText(this.name, name);
    setText(this.badge, badges.join(" · "));
    show(this.badge, badges.length);
    setText(this.note, note);
    setText(this.value, value);
  }
}
