import { drawPath } from "../learn/path.ts";
import { syncProgress } from "../learn/progress.ts";

drawPath();
syncProgress().then(drawPath);
// The back button can bring this page back as it was left.
addEventListener("pageshow", ({ persisted }) => persisted && drawPath());
