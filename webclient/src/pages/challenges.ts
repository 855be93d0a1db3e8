import { api } from "../api/api.ts";
import { showMoments } from "../club/moments.ts";

showMoments();
// If this fails, the notice stays, and leads here again.
if (document.querySelector("[data-new]")) api("POST", "/me/challenges/seen").catch(() => {});
