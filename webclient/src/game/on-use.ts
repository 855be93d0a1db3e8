// Parts of the page that most games do not need.

import { errorText } from "../api/api.ts";
import type { Snapshot } from "../api/protocol.ts";
import { toast } from "../lib/toast.ts";
import type { Panel } from "./panel.ts";

/**
 * A panel whose code is loaded once a game first needs it. It then starts from the present state, as if that were a
 * new snapshot. A load that fails is tried again on the next snapshot.
 */
export function onUse(needed: (now: Snapshot) => unknown, load: () => Promise<Panel>, redraw: () => void): Panel {
  let panel: Panel | undefined;
  let state: "idle" | "loading" | "failed" | "loaded" | "started" = "idle";
  return (now, message) => {
    if (panel) {
      const first = state === "loaded";
      state = "started";
      panel(now, first ? now : message);
    } else if (needed(now) && (state === "idle" || (state === "failed" && message?.type === "snapshot"))) {
      state = "loading";
      load().then(
        (loaded) => {
          [panel, state] = [loaded, "loaded"];
          redraw();
        },
        (error) => {
          state = "failed";
          toast(errorText(error));
        },
      );
    }
  };
}
