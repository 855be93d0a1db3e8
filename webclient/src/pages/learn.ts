import { drawExample } from "../learn/example.ts";
import { drawPath } from "../learn/path.ts";
import { LEARNT_AFTER, record, TUTORIAL } from "../learn/progress.ts";
import { Tutorial } from "../learn/tutorial.ts";
import { findAll } from "../lib/dom.ts";

findAll(".example").forEach(drawExample);
new Tutorial(() => {
  record(TUTORIAL, LEARNT_AFTER, 0);
  drawPath();
});
drawPath();
// The back button can bring this page back as it was left.
addEventListener("pageshow", ({ persisted }) => persisted && drawPath());
