// The games to go back to: at the foot of the header's New game menu, and in pages.

import { api } from "../api/api.ts";
import type { GameInfo } from "../api/protocol.ts";
import { el, find } from "../lib/dom.ts";
import { hasMessage, t } from "../lib/i18n.ts";
import { addressOf, hasUnsent, isOnDevice, marksOf, rememberedGames } from "../offline/remembered.ts";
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
  const remembered = rememberedEntries();
  draw(remembered);
  const { unfinished = [] } = await api("GET", "/me");
  const onServer = unfinished.map(({ game, size, ...rest }) => ({ ...rest, id: game, width: size }));
  const ahead = rememberedEntries().filter(isAheadOfServer);
  draw([...ahead, ...onServer.filter(({ id }) => !ahead.some((entry) => entry.id === id))]);
}

/** Fills a page's template "on-device", and returns whether it lists anything. */
export function listOnDevice(wanted: (entry: Entry) => boolean): boolean {
  const entries = rememberedEntries().filter(wanted).filter(isWorthListing);
  find("#on-device").hidden = entries.length === 0;
  find("#on-device ul").replaceChildren(...entries.map(cardOf));
  return entries.length > 0;
}

function rememberedEntries(): Entry[] {
  return rememberedGames().map((snapshot) => ({
    ...snapshot.game,
    marked: marksOf(snapshot).replaceAll(".", "").length,
  }));
}

function isAheadOfServer(entry: Entry): boolean {
  return isOnDevice(entry) || hasUnsent(entry.id);
}

function draw(entries: Entry[]): void {
  const here = location.pathname + location.search;
  const worthIt = entries.filter((entry) => addressOf(entry) !== here && isWorthListing(entry));
  find("#unfinished").hidden = worthIt.length === 0;
  find("#unfinished-games").replaceChildren(...worthIt.slice(0, SHOWN).map(entryLink));
}

function isWorthListing(entry: Entry): boolean {
  return entry.marked > 0 || (entry.kind !== "solo" && !isOnDevice(entry));
}

function entryLink(entry: Entry): HTMLElement {
  return el("a", { href: addressOf(entry) }, nameOf(entry), " ", progressOf(entry));
}

function cardOf(entry: Entry): HTMLElement {
  const link = el("a", { class: "button", href: addressOf(entry) }, t("resume.continue"));
  return el("li", { class: "card" }, el("div", {}, el("h3", {}, nameOf(entry)), progressOf(entry)), link);
}

function progressOf({ marked }: Entry): HTMLElement {
  return el("span", { class: "muted small" }, marked ? t("resume.marked", { count: marked }) : "");
}

function nameOf({ kind, width, height, difficulty }: Entry): string {
  const grade = document.querySelector(`#board-menu [value="${difficulty}"]`)?.parentElement?.textContent;
  const words = [hasMessage(`resume.${kind}`) && t(`resume.${kind}`), `${width}×${height}`, grade];
  return words.filter(Boolean).join(" · ");
}
