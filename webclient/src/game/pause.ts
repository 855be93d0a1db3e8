// Pause and resume. The server hides the puzzle during a pause, so the blank placeholder is shown.

import { find } from "../lib/dom.ts";
import { announce, show } from "../lib/draw.ts";
import { t } from "../lib/i18n.ts";
import { confirmFirst } from "./dialogs.ts";
import type { Field } from "./field.ts";
import type { Panel } from "./panel.ts";
import type { Session } from "./session.ts";
import "#messages/game";

export function pause(session: Session, field: Field): Panel {
  const [button, resume] = [find("#pause"), find("#resume")];
  let wasPaused = false;
  let unranked = false;
  button.addEventListener("click", () => {
    const proceed = () => session.command({ type: "pause" });
    if (unranked) proceed();
    else confirmFirst(t("game.pause"), t("game.pause-costs"), proceed);
  });
  resume.addEventListener("click", () => session.command({ type: "resume" }));

  return ({ game }) => {
    const paused = Boolean(game.paused);
    unranked ||= Boolean(paused || game.break || game.imported || game.kind === "archive" || session.me?.assisted);
    show(button, session.may("pause"));
    show(find("#paused"), paused);
    show(resume, session.may("resume"));
    if (paused === wasPaused) return;
    wasPaused = paused;
    announce(t(paused ? "game.paused" : "game.go"));
    if (paused) resume.focus({ preventScroll: true });
    else field.board?.focus(undefined, "pointer");
  };
}
