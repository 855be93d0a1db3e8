// The service worker shows this page at the address of one that it could not fetch.

import { find } from "../lib/dom.ts";
import { listOnDevice } from "../site/unfinished.ts";

listOnDevice(() => true);

find("#retry").addEventListener("click", () => location.reload());
addEventListener("online", () => location.reload());
