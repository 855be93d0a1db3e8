// A sheet of cards to print and cut up.

import type { Schemas } from "../api/rest.ts";
import { el, find } from "../lib/dom.ts";
import { t } from "../lib/i18n.ts";
import { linkTo } from "../lib/reach.ts";
import "#messages/cards";

function cardOf({ name, code, qr }: Schemas["ClubCard"], club: string): HTMLElement {
  const words = el(
    "div",
    {},
    el("p", { class: "small", dir: "auto" }, club),
    el("h2", { dir: "auto" }, name),
    el("p", { class: "code", lang: "en", translate: "no" }, code),
    el("p", { class: "small" }, t("cards.how", { address: `${new URL(linkTo("/")).host}/login` })),
  );
  return el("li", {}, qr ? el("img", { src: qr, alt: t("cards.qr", { name }) }) : "", words);
}

/** Puts the cards in place of the page. Their codes cannot be fetched again, so leaving unprinted asks first. */
export function showCards(cards: Schemas["ClubCard"][], missing: string[] = []): void {
  const [page, sheet] = [find("#club"), find("#cards")];
  find("ul", sheet).replaceChildren(...cards.map((card) => cardOf(card, page.dataset.name ?? "")));
  if (missing.length > 0) find("#cards-missing").textContent = t("cards.missing", { names: missing.join(", ") });
  page.hidden = true;
  sheet.hidden = false;
  find("h1", sheet).focus();

  const hold = (event: Event) => event.preventDefault();
  const release = () => removeEventListener("beforeunload", hold);
  addEventListener("beforeunload", hold);
  addEventListener("calledaway", hold);
  addEventListener("afterprint", release);
  find("#print").onclick = () => print();
  find("#cards-done").onclick = () => {
    release();
    location.reload();
  };
}
