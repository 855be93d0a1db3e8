import { el, find } from "../lib/dom.ts";
import { t } from "../lib/i18n.ts";
import type { Drafts } from "./drafts.ts";
import "#messages/import";

/** The four lines above a typed grid, which look alike in every draft. */
const fileHeader = /^pzprv3\nnurikabe\n\d+\n\d+\n/;

/** Lists the drafts that are not open. `reopen` puts one back in the text box. */
export function listDrafts(drafts: Drafts, reopen: (text: string) => void): void {
  const section = find("#drafts");
  const items = drafts.others().map((text, i) => {
    const id = `draft-${i}`;
    const button = (label: string, look: string, press: () => void) => {
      const element = el("button", { class: `button small ${look}`, type: "button", "aria-describedby": id }, label);
      element.addEventListener("click", press);
      return element;
    };
    const open = button(t("import.draft-open"), "", () => {
      drafts.discard(text);
      reopen(text);
    });
    const discard = button(t("import.draft-discard"), "quiet", () => {
      drafts.discard(text);
      listDrafts(drafts, reopen);
    });
    return el(
      "li",
      { class: "card stack" },
      el("pre", { id }, text.replace(fileHeader, "")),
      el("div", { class: "row" }, open, discard),
    );
  });
  find("ul", section).replaceChildren(...items);
  section.hidden = items.length === 0;
}
