// News for the player on any page, such as a party's round. It is loaded only for a player who expects some.

import { follow, type Notice } from "../api/feed.ts";
import { el, find, icon } from "../lib/dom.ts";
import { t } from "../lib/i18n.ts";
import { Stored } from "../lib/stored.ts";
import "#messages/notices";
import "#styles/notices";

const dismissed = new Stored<string[]>("notices.dismissed");
const MOST_DISMISSED = 20;

/** `old` has the ids of the notices that were up when the player chose this page. Those never take them off it. */
export function followNotices(old: string[]): void {
  const known = new Set(old);
  const list = el("div", { id: "notices", role: "status" });
  // Wherever the list goes, its coming must neither move a board nor cover the header.
  const place = document.querySelector("[data-after-notices]");
  list.classList.toggle("floating", !place);
  if (place) place.before(list);
  else find("main").after(list);
  follow("notices", "", {
    onState({ notices }) {
      const due = notices.filter(
        ({ id, link, at = [] }) => ![link, ...at].includes(location.pathname) && !dismissed.get()?.includes(id),
      );
      list.replaceChildren(...due.toSorted((a, b) => Number(b.go ?? false) - Number(a.go ?? false)).map(bar));
      const call = due.find(({ id, go }) => go && !known.has(id));
      for (const { id } of notices) known.add(id);
      if (call && !isBusy()) location.assign(call.link);
    },
  });
}

/**
 * A tab in the background must stay, or it would take the seat from the one in use. A page that must not be left just
 * now cancels the event "calledaway".
 */
function isBusy(): boolean {
  const typing = document.activeElement?.matches("textarea, input:not([type=radio], [type=checkbox], [type=range])");
  return document.hidden || typing || !dispatchEvent(new Event("calledaway", { cancelable: true }));
}

function bar({ id, text, link }: Notice): HTMLElement {
  const label = t("notices.dismiss");
  const close = el("button", { type: "button", class: "button quiet square", "aria-label": label }, icon("close"));
  const go = el("a", { class: "button small primary", href: link }, t("notices.go"));
  const row = el("div", {}, el("p", {}, text), go, close);
  close.onclick = () => {
    dismissed.set([id, ...(dismissed.get() ?? [])].slice(0, MOST_DISMISSED));
    row.remove();
  };
  return row;
}
