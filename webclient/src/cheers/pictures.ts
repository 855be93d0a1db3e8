// The cheers are drawn, since an emoji shows as a box where there is no font for it.

import type { Cheer } from "../api/protocol.ts";
import { svg } from "../lib/dom.ts";

const [GOLD, CORAL, BLUE, INK] = ["#ffc83d", "#f0553f", "#3d9bd1", "#12303f"];

/** Each picture's shapes from back to front: a thumbs-up, a surprised face, a heart and a flame. */
export const pictures: Record<Cheer, [fill: string, path: string][]> = {
  clap: [
    [GOLD, "M7 11l4-8.5q3.5 0 3 3.5l-.7 3.5H20q2.3.3 1.8 2.7L20 19q-.6 2-2.5 2H11l-4-1.5z"],
    [BLUE, "M2 10h5v11H2z"],
  ],
  wow: [
    [GOLD, "M12 2a10 10 0 100 20 10 10 0 000-20z"],
    [INK, "M8.5 8a.8 1.2 0 100 2.4.8 1.2 0 000-2.4zM15.5 8a.8 1.2 0 100 2.4.8 1.2 0 000-2.4z"],
    [INK, "M12 13.5a1.8 2.4 0 100 4.8 1.8 2.4 0 000-4.8z"],
  ],
  heart: [[CORAL, "M12 21C5 16 2 12.5 2 8.5a5.2 5.2 0 0110-2 5.2 5.2 0 0110 2c0 4-3 7.5-10 12.5z"]],
  go: [
    [CORAL, "M12.5 1.5c1 4.5 7 7 7 13a7.5 7.5 0 01-15 0c0-2.5 1-5 3-6.5 0 1.5.5 2.5 1.5 3 0-4 .5-7 3.5-9.5z"],
    [GOLD, "M12 13c1 2 3.3 3.2 3.3 5.7a3.3 3.3 0 01-6.6 0c0-2.5 2.3-3.7 3.3-5.7z"],
  ],
};

export function pictureOf(cheer: Cheer): SVGElement {
  const shapes = pictures[cheer].map(([fill, d]) => svg("path", { fill, d }));
  return svg("svg", { "data-cheer": cheer, viewBox: "0 0 24 24", stroke: INK, "aria-hidden": "true" }, ...shapes);
}
