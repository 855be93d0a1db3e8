// The games to go back to, at the foot of the header's New game menu.

import { api } from "../api/api.ts";
import type { GameInfo } from "../api/protocol.ts";
import { el, find } from "../lib/dom.ts";
import { hasMessage, t } from "../lib/i18n.ts";
import { addressOf, isOnDevice, marksOf, rememberedGames } from "../offline/remembered.ts";
import "#messages/resume";

interface Entry {
  id: string;
  kind: GameInfo["kind"];
  width: number;
  height: number;
  difficulty?: string | undefined;
  marked: number;
}

const SHOWN = 4;

/** Shows what the device remembers at once, and then what the server knows. */
export async function listUnfinished(): Promise<void> {
  const remembered = rememberedGames().map((snapshot) => ({
    ...snapshot.game,
    marked: marksOf(snapshot).replaceAll(".", "").length,
  }));
  draw(remembered);
  const { unfinished = [] } = await api("GET", "/me");
  const onServer = unfinished.map(({ game, size, ...rest }) => ({ ...rest, id: game, width: size }));
  draw([...remembered.filter(isOnDevice), ...onServer]);
}

function draw(entries: Entry[]): void {
  const here = location.pathname + location.search;
  const worthIt = entries.filter((entry) => addressOf(entry) !== here && (entry.marked > 0 || !isSolo(entry)));
  find("#unfinished").hidden = worthIt.length === 0;
  find("#unfinished-games").replaceChildren(...worthIt.slice(0, SHOWN).map(linkTo));
}

function isSolo(entry: Entry): boolean {
  return entry.kind === "solo" || isOnDevice(entry);
}

function linkTo(entry: Entry): HTMLElement {
  const { kind, width, height, difficulty, marked } = entry;
  const grade = document.querySelector(`#board-menu [value="${difficulty}"]`)?.parentElement?.textContent;
  const words = [hasMessage(`resume.${kind}`) && t(`resume.${kind}`), `${width}×${height}`, grade];
  const progress = el("span", { class: "muted small" }, marked ? t("resume.marked", { count: marked }) : "");
  return el("a", { href: addressOf(entry) }, words.filter(Boolean).join(" · "), " ", progress);
}
