// The path on /learn/training: what is learnt, and the one thing to do next.

import { find, findAll } from "../lib/dom.ts";
import { t } from "../lib/i18n.ts";
import { isLearnt, nextOn, standingOf, TUTORIAL } from "./progress.ts";
import "#messages/technique";
import "#messages/trainer";

const techniqueOf = (link: HTMLElement): string => link.dataset.technique ?? "";

export function drawPath(): void {
  const links = findAll("#techniques [data-technique]");
  const next = nextOn(links.map(techniqueOf).filter((technique) => technique !== TUTORIAL));
  for (const link of links) {
    link.toggleAttribute("data-learnt", isLearnt(techniqueOf(link)));
    find(".visually-hidden", link).textContent = isLearnt(techniqueOf(link)) ? t("trainer.learnt") : "";
  }
  for (const stage of findAll<HTMLDetailsElement>("#techniques details")) {
    const own = findAll("[data-technique]", stage).map(techniqueOf);
    const learnt = own.filter(isLearnt).length;
    find(".number", stage).textContent = `${learnt}/${own.length}`;
    Object.assign(find("progress", stage), { max: own.length, value: learnt });
    stage.open = own.includes(next ?? "");
  }
  const button = find<HTMLAnchorElement>("#next-lesson");
  button.hidden = !next;
  const why = !next ? "done" : standingOf(next).weakness > 0 ? "weakest" : "next";
  find("#next-why").textContent = t(`trainer.path-${why}`);
  if (!next) return;
  button.href = `/learn/${next}`;
  button.textContent = t("technique.practise", { name: t(`technique.${next}`) });
}
