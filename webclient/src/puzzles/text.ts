// A puzzle as text, in a page's address, and in words.

import { ANY_SIZE, type Puzzle } from "../board/puzzle.ts";
import { hasMessage, t } from "../lib/i18n.ts";
import "#messages/difficulty";
import "#messages/puzzle";

/** Writes a pzprv3 file, which states its size and so reads back the same whatever its clues are. */
export function textOf({ width, height, clues }: Puzzle): string {
  const cells = clues.map((clue) => (clue === ANY_SIZE ? "-" : clue || "."));
  const rows = Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width).join(" "));
  return ["pzprv3", "nurikabe", height, width, ...rows].join("\n");
}

/** The address of a page that opens on a puzzle. A fragment has no limit on its length. */
export function addressWith(page: "/import" | "/print", text: string): string {
  return `${page}#${encodeURIComponent(text)}`;
}

export function textInAddress(): string {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    return location.hash.slice(1);
  }
}

/** Such as "8×8 · Medium". */
export function describe({ width, height }: Puzzle, grade: string | undefined): string {
  const key = hasMessage(`difficulty.${grade}`) ? `difficulty.${grade}` : grade ? "puzzle.beyond" : "puzzle.ungraded";
  return `${width}×${height} · ${t(key)}`;
}
