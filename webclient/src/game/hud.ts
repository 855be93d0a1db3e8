// The strip above the board, and the countdown.

import { find } from "../dom.ts";
import { clock } from "../format.ts";
import { t } from "../i18n.ts";
import { offer } from "./dialogs.ts";
import { announce, onNew, type Panel, setText, show } from "./panel.ts";
import type { Session } from "./session.ts";
import type { Settings } from "./settings.ts";
import { titleOf } from "./words.ts";
import "#messages/game";
import "#messages/lobby";

export function hud(session: Session, settings: Settings): Panel {
  const time = find("#clock");
  const mistakes = find("#mistakes");
  const count = onNew((number: number) => {
    find("#countdown").textContent = number ? String(number) : "";
    if (number) announce(String(number));
  });
  const drawTitle = onNew((title: string) => {
    find("#title").textContent = title;
    document.title = `${title} · Nurikabe Race`;
  });

  let timer = 0;
  function tick(): void {
    const { now, elapsed, me } = session;
    const over = now?.players.length === 1 ? now.players[0]?.result : me?.result;
    setText(time, clock(over?.seconds ?? elapsed / 1000));
    count(now?.phase === "countdown" ? Math.max(1, Math.ceil(-elapsed / 1000)) : 0);
    clearTimeout(timer);
    if (now?.phase === "countdown" || now?.phase === "playing") {
      timer = window.setTimeout(tick, 1000 - (((elapsed % 1000) + 1000) % 1000));
    }
  }

  find("#share").addEventListener("click", () => {
    const now = session.now;
    if (!now) return;
    const about = t(session.may("invite") ? "lobby.invite-how" : now.game.day ? "game.share-daily" : "game.share-how");
    offer(t("game.share"), about, `${location.origin}/g/${session.id}`);
  });

  return (now) => {
    tick();
    drawTitle(titleOf(now.game));
    show(find("#clock-gauge"), now.phase !== "lobby" && !(settings.hideClock && session.solving));
    show(find("#mistakes-gauge"), now.phase !== "lobby" && now.you);
    setText(mistakes, session.me?.mistakes ?? 0);
    mistakes.parentElement?.classList.toggle("some", Boolean(session.me?.mistakes));
    show(find("#audience"), now.watchers);
    setText(find("#watchers"), now.watchers);
  };
}
