import { wasGuided } from "../game/newcomer.ts";
import { drawExample } from "../learn/example.ts";
import { LEARNT_AFTER, record, TUTORIAL } from "../learn/progress.ts";
import { Tutorial } from "../learn/tutorial.ts";
import { findAll } from "../lib/dom.ts";

findAll(".example").forEach(drawExample);
new Tutorial(() => {
  wasGuided.set(true);
  record(TUTORIAL, LEARNT_AFTER, 0);
});
