// The service worker shows this page at the address of one that it could not fetch.

import { find } from "../lib/dom.ts";

find("#retry").addEventListener("click", () => location.reload());
addEventListener("online", () => location.reload());
