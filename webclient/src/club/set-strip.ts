// What the game page adds to a set's puzzle: the way back to the set, and on to its next puzzle.

import { onPress } from "../api/action.ts";
import { api } from "../api/api.ts";
import type { Schemas } from "../api/rest.ts";
import type { Panel } from "../game/panel.ts";
import type { Session } from "../game/session.ts";
import { el, find } from "../lib/dom.ts";
import { whenChanged } from "../lib/draw.ts";
import { t } from "../lib/i18n.ts";
import "#messages/set-strip";
import "#styles/set-strip";

export function setStrip(session: Session): Panel {
  const strip = el("section", { class: "set-strip", "aria-label": t("set-strip.title"), hidden: true });
  find("#banner").after(strip);
  // It is read again when the game ends, and after a reconnect, in case it failed.
  const read = whenChanged(async (_cause: unknown) => {
    const set = await api("GET", "/games/{id}/set", { path: { id: session.id } }).catch(() => undefined);
    if (set) draw(strip, set, session);
  });
  return ({ you, phase }) => {
    if (you) read([phase === "finished", session.transport.status === "offline"]);
  };
}

function draw(strip: HTMLElement, set: Schemas["SetView"], session: Session): void {
  const at = set.puzzles.findIndex(({ attempt }) => attempt?.game === session.id);
  const over = session.snapshot?.phase === "finished";
  const sealed = set.phase === "open" || set.phase === "upcoming";
  const next = [...set.puzzles.slice(at + 1), ...set.puzzles.slice(0, at)].find(({ attempt }) =>
    attempt ? attempt.state === "playing" : set.mayStart,
  );
  const place = t("set-strip.place", { number: at + 1, all: set.count });
  const all = el("a", { class: `button small ${over && !next ? "primary" : ""}`, href: `/sets/${set.id}` });
  all.append(t("set-strip.all"));
  strip.replaceChildren(el("p", {}, el("bdi", {}, set.title), set.title ? " · " : "", place), all);
  if (over && next) {
    const button = el(
      "button",
      { type: "button", class: "button small primary" },
      t("set-strip.next", { number: next.number }),
    );
    onPress(button, async () => {
      const { game } = await api("POST", "/sets/{id}/puzzles/{n}/start", { path: { id: set.id, n: next.number } });
      location.assign(`/g/${game}`);
    });
    all.before(button);
  }
  if (over && sealed) strip.append(el("p", { class: "muted small" }, t("set-strip.sealed")));
  strip.hidden = false;
  find("#game").classList.add("in-set");
  find("#game").classList.toggle("sealed", sealed);
}
