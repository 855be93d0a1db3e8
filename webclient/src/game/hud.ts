// The bar above the board, with the clock, mistakes and title, and the countdown.

import type { Snapshot } from "../api/protocol.ts";
import { find } from "../lib/dom.ts";
import { announce, setText, show, whenChanged } from "../lib/draw.ts";
import { clock } from "../lib/format.ts";
import { t } from "../lib/i18n.ts";
import { knowsRules } from "./newcomer.ts";
import type { Panel } from "./panel.ts";
import type { Session } from "./session.ts";
import { isRelaxed, type Settings } from "./settings.ts";
import { titleOf } from "./words.ts";
import "#messages/game";

const LAST_SECONDS = 30;

export function hud(session: Session, settings: Settings): Panel {
  const [time, mistakes] = [find("#clock"), find("#mistakes")];
  const count = whenChanged((number: number) => {
    find("#countdown").textContent = number ? String(number) : "";
    if (number) announce(String(number));
  });
  const drawTitle = whenChanged((title: string) => {
    find("#title").textContent = title;
    document.title = `${title} · Nurikabe Race`;
  });
  const warn = whenChanged((short: boolean) => {
    find("#clock-gauge").classList.toggle("some", short);
    if (short && session.solving) announce(t("game.little-time"));
  });

  // A beginner hears of mistakes only once they have made one.
  const beginner = !knowsRules.get();
  let timer = 0;
  function tick(snapshot: Snapshot): void {
    const { elapsed } = session;
    const { limit } = snapshot.game;
    const seconds = limit ? Math.ceil((limit - Math.max(0, elapsed)) / 1000) : secondsTaken(session, snapshot);
    setText(time, clock(seconds));
    warn(Boolean(limit) && snapshot.phase === "playing" && seconds <= LAST_SECONDS);
    count(snapshot.phase === "countdown" ? Math.max(1, Math.ceil(-elapsed / 1000)) : 0);
    clearTimeout(timer);
    if (session.running) timer = window.setTimeout(() => tick(snapshot), 1000 - (((elapsed % 1000) + 1000) % 1000));
  }

  return (snapshot) => {
    const { game, phase, you, watchers } = snapshot;
    const measured = phase !== "lobby" && !(you && isRelaxed(settings, game));
    const made = (session.me?.mistakes ?? 0) + session.unsentMistakes;
    tick(snapshot);
    drawTitle(titleOf(game));
    show(find("#clock-gauge"), measured && !(settings.hideClock && session.solving && !game.limit));
    setText(find("#clock-label"), t(game.limit ? "game.time-left" : "game.time"));
    show(find("#mistakes-gauge"), measured && you && (made > 0 || !beginner));
    setText(mistakes, made);
    find("#mistakes-gauge").classList.toggle("some", made > 0);
    show(find("#audience"), watchers);
    setText(find("#watchers"), watchers);
  };
}

/** The seconds to show. The clock stops when the viewer's game ends, or the game of the only player. */
function secondsTaken({ me, elapsed }: Session, { players }: Snapshot): number {
  const player = players.length === 1 ? players[0] : me;
  return player?.result?.seconds ?? (player?.ended ?? elapsed) / 1000;
}
