// Sea marked over time, a line for each board, with the playhead on it.

import { colourOf, nameOf } from "../game/players.ts";
import { el, svg } from "../lib/dom.ts";
import { clock } from "../lib/format.ts";
import { t } from "../lib/i18n.ts";
import type { Timeline } from "./timeline.ts";
import "#messages/replay";

const WIDTH = 1000;
const HEIGHT = 100;
/** Lines differ in their dashes too, for those who cannot tell the colours apart. */
const dashes = ["", "7 4", "2 4", "10 4 2 4"];

/** Draws the chart into `figure`, and returns a function that moves its playhead. */
export function chart(figure: HTMLElement, timeline: Timeline, seek: (time: number) => void): (time: number) => void {
  const { tracks, replay } = timeline;
  const goal = replay.solution.replaceAll(".", "").length;
  const x = (time: number) => ((time / Math.max(1, timeline.duration)) * WIDTH).toFixed(1);
  const y = (sea: number) => (HEIGHT - Math.min(1, sea / goal) * HEIGHT).toFixed(1);
  const plot = svg("svg", {
    class: "plot",
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    preserveAspectRatio: "none",
    role: "img",
    "aria-label": t("replay.chart-about"),
  });
  const legend = el("ul", { class: "legend" });

  tracks.forEach((player, i) => {
    if (!player.moves) return;
    const line = (d: string) => {
      const path = svg("path", { d, "stroke-dasharray": dashes[i % dashes.length] || undefined });
      path.style.stroke = player.ghost || replay.game.rules.shared ? "var(--muted)" : colourOf(player);
      return path;
    };
    const steps = player.moves.map(({ at, sea }) => `H${x(at)}V${y(sea)}`);
    if (player.state === "gave-up" && player.ended) steps.push(`H${x(player.ended)}`);
    plot.append(line(`M0 ${y(player.headStart?.length ?? 0)}${steps.join("")}`));
    const sample = svg("svg", { viewBox: "0 0 24 8", "aria-hidden": "true" }, line("M0 4H24"));
    legend.append(el("li", {}, sample, el("bdi", {}, nameOf(player))));
  });

  const playhead = plot.appendChild(svg("line", { y2: HEIGHT }));
  const follow = (event: PointerEvent) => {
    const box = plot.getBoundingClientRect();
    if (event.buttons === 1) seek(((event.clientX - box.x) / box.width) * timeline.duration);
  };
  plot.addEventListener("pointerdown", follow);
  plot.addEventListener("pointermove", follow);
  const axis = el("div", { class: "axis number" }, el("span", {}, clock(0)), clock(timeline.duration / 1000));
  figure.append(plot, axis, tracks.length > 1 ? legend : "");
  return (time) => {
    playhead.setAttribute("x1", x(time));
    playhead.setAttribute("x2", x(time));
  };
}
