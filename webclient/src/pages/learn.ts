import { findAll } from "../dom.ts";
import { drawExample } from "../learn/example.ts";
import { Tutorial } from "../learn/tutorial.ts";

findAll(".example").forEach(drawExample);
new Tutorial();
