import { moveOn } from "../follow/moving-on.ts";

moveOn();
