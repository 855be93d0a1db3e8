// The part of a profile that shows pace over time, and to its owner the techniques that cost them most.

import type { Schemas } from "../api/rest.ts";
import { el, icon, svg } from "../lib/dom.ts";
import { language, t } from "../lib/i18n.ts";
import { drillLink } from "./progress.ts";
import "#messages/difficulty";
import "#messages/pace";

type Profile = Schemas["PaceProfile"];

const AT_PAR = 1500;
const SETTLED = 10;

export function paceCard({ rating, solves, grade, history, losses }: Profile): HTMLElement {
  const figure = el("b", { class: "number" }, `${rating}${solves < SETTLED ? "?" : ""}`);
  const suits = grade ? t("pace.suits", { grade: t(`difficulty.${grade}`) }) : "";
  return el(
    "section",
    { class: "card stack", id: "pace" },
    el("div", { class: "row heading" }, el("h2", {}, t("pace.title")), figure),
    history.length > 1 ? chart(history) : "",
    el("p", { class: "muted small" }, `${t("pace.scale")} ${suits}`),
    ...(losses.length > 0 ? lossList(losses) : []),
    el(
      "div",
      { class: "row" },
      el("a", { class: "button small", href: "/leaderboards/pace" }, icon("trophy"), t("pace.table")),
      el("a", { class: "button small", href: "/sprint" }, icon("bolt"), t("pace.sprint")),
    ),
  );
}

function chart(history: Profile["history"]): SVGElement {
  const ratings = history.map(({ rating }) => rating);
  const [lowest, highest] = [Math.min(...ratings), Math.max(...ratings)];
  const step = [25, 50, 100, 250, 500].find((step) => highest - lowest < 4 * step) ?? 1000;
  const [bottom, top] = [Math.floor(lowest / step) * step, (Math.floor(highest / step) + 1) * step];
  const y = (rating: number) => `${(100 * (top - rating)) / (top - bottom)}%`;
  const x = (index: number) => `${(100 * (index + 0.5)) / history.length}%`;
  const label = t("pace.chart", { first: ratings[0] ?? 0, last: ratings.at(-1) ?? 0 });
  const root = svg("svg", { class: "chart", role: "img", "aria-label": label });
  for (let level = bottom; level <= top; level += step) {
    const kind = level === AT_PAR ? "rule par" : "rule";
    root.append(svg("line", { class: kind, x1: 0, x2: "100%", y1: y(level), y2: y(level) }));
    root.append(svg("text", { x: -8, y: y(level), dy: 4 }, String(level)));
  }
  ratings.slice(1).forEach((rating, i) => {
    root.append(svg("line", { class: "trail", x1: x(i), y1: y(ratings[i] ?? rating), x2: x(i + 1), y2: y(rating) }));
  });
  history.forEach(({ at, rating }, i) => {
    const title = svg("title", {}, `${rating} · ${new Date(at).toLocaleDateString(language)}`);
    root.append(svg("circle", { cx: x(i), cy: y(rating), r: 4 }, title));
  });
  return root;
}

function lossList(losses: Profile["losses"]): HTMLElement[] {
  const most = losses[0]?.seconds ?? 1;
  const rows = losses.map(({ technique, seconds }) =>
    el(
      "li",
      {},
      drillLink(technique) ?? el("span", { class: "small" }, t("pace.other-technique")),
      el("progress", { max: most, value: seconds, "aria-hidden": "true" }),
      el("span", { class: "number small" }, t("pace.seconds", { seconds })),
    ),
  );
  return [
    el("h3", {}, t("pace.losses")),
    el("p", { class: "muted small" }, t("pace.losses-how")),
    el("ul", { class: "losses" }, ...rows),
  ];
}
