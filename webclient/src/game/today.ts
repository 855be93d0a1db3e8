// What else waits for the player, beside a board that they play alone: the daily, homework and their clubs' results.

import { api } from "../api/api.ts";
import { el, find, icon } from "../lib/dom.ts";
import { show, whenChanged } from "../lib/draw.ts";
import type { Panel } from "./panel.ts";
import type { Session } from "./session.ts";

const icons: Record<string, string> = { daily: "sun", streak: "flame", homework: "pencil", friend: "people" };

export function today(session: Session): Panel {
  const list = find("#today");
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const load = whenChanged(async (_wanted: true) => {
    // The game is playable without it.
    const { items = [] } = (await api("GET", "/me/today", { query: { zone } }).catch(() => undefined)) ?? {};
    list.replaceChildren(
      ...items.map(({ kind, title, text, link }) =>
        el("a", { href: link }, icon(icons[kind] ?? "right"), el("b", { dir: "auto" }, title), el("span", {}, text)),
      ),
    );
    session.onChange();
  });
  return ({ game, you }) => {
    const wanted = you && (game.kind === "solo" || (game.day && !session.solving));
    show(list, wanted && list.firstChild);
    if (wanted) load(true);
  };
}
