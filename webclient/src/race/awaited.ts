// Names the players who have dropped out of a race that stays open for them.

import type { Snapshot } from "../api/protocol.ts";
import type { Panel } from "../game/panel.ts";
import { mention } from "../game/players.ts";
import type { Session } from "../game/session.ts";
import { el, find } from "../lib/dom.ts";
import { announce, setText, whenChanged } from "../lib/draw.ts";
import { clock } from "../lib/format.ts";
import { t } from "../lib/i18n.ts";
import { listOf } from "../lib/list.ts";
import "#messages/awaited";

const MOST_NAMES = 5;

/** Such as "Waiting for Ana and Ben to come back, for up to 1:58.", or "" if nobody is awaited. */
export function awaitedText({ game, players }: Snapshot, elapsed: number): string {
  const all = players.filter(({ awaited }) => awaited).map(mention);
  if (all.length === 0) return "";
  const more = all.length > MOST_NAMES && t("awaited.others", { count: all.length - MOST_NAMES + 1 });
  const names = listOf(more ? [...all.slice(0, MOST_NAMES - 1), more] : all);
  if (!game.waitEnds) return t("awaited.away", { names });
  return t("awaited.until", { names, time: clock(Math.max(0, Math.ceil((game.waitEnds - elapsed) / 1000))) });
}

/** Tells those who are done, and watchers, why the race is not over, and one who came back too late that it is. */
export function awaitedNote(session: Session): Panel {
  const note = el("p", { class: "notice small", id: "awaited" });
  const sayLate = whenChanged((late: boolean) => late && announce(t("awaited.late")));
  find("#note").after(note);
  let timer = 0;
  return function draw(snapshot) {
    const known = session.transport.status === "online" && !session.solving;
    const text = known ? awaitedText(snapshot, session.elapsed) : "";
    setText(note, session.lostMoves ? t("awaited.late") : text);
    sayLate(session.lostMoves);
    clearTimeout(timer);
    if (text) timer = window.setTimeout(() => draw(snapshot), 500);
  };
}
