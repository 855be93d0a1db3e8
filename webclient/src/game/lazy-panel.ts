// Lazy loading for the panels that most games do not need.

import { errorText } from "../api/api.ts";
import type { Snapshot } from "../api/protocol.ts";
import { toast } from "../lib/toast.ts";
import type { Panel } from "./panel.ts";

/**
 * A panel whose code is loaded when `needed` first returns true. Its first call gets the current snapshot as the
 * message. A failed load is retried on the next snapshot.
 */
export function lazyPanel(
  needed: (snapshot: Snapshot) => unknown,
  load: () => Promise<Panel>,
  redraw: () => void,
): Panel {
  let panel: Panel | undefined;
  let state: "idle" | "loading" | "failed" | "loaded" | "started" = "idle";
  return (snapshot, message) => {
    if (panel) {
      const first = state === "loaded";
      state = "started";
      panel(snapshot, first ? snapshot : message);
    } else if (needed(snapshot) && (state === "idle" || (state === "failed" && message?.type === "snapshot"))) {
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
