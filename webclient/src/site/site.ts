// What every page does. The bundler puts this ahead of the page's own code.
import "./polyfills.ts";
import { findAll } from "../lib/dom.ts";
import { prepareForOffline, updateWorker } from "../offline/install.ts";
import { forgetOtherAccounts } from "../offline/remembered.ts";
import { sendUnsent } from "../offline/unsent.ts";
import { wireHeader } from "./header.ts";
import { keepPresses } from "./presses.ts";
import { keepZone } from "./zone.ts";

const yearSeconds = 365 * 24 * 60 * 60;

/** Preferences are cookies, so that the server can render the next page in the right language and theme. */
function keepPreference(name: string, value: string): void {
  const secure = location.protocol === "https:" ? "; Secure" : "";
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing over plain HTTP.
  document.cookie = `nurikabe_${name}=${value}; Path=/; Max-Age=${yearSeconds}; SameSite=Lax${secure}`;
}

const { viewer, notices } = document.documentElement.dataset;
if (viewer) forgetOtherAccounts(viewer);
keepZone();
keepPresses();
wireHeader();
// A game's page does this once it knows which game is its own.
if (!document.querySelector("#game")) sendUnsent();
// The page does its job without them.
if (notices !== undefined) import("./notices.ts").then((m) => m.followNotices(notices.split(" "))).catch(() => {});

// The site works without it, and tries again with the next page or connection.
for (const event of ["load", "online"]) addEventListener(event, () => prepareForOffline().catch(() => {}));

for (const input of findAll<HTMLInputElement>("[name=site-theme]")) {
  input.addEventListener("change", () => {
    keepPreference("theme", input.value);
    document.documentElement.dataset.theme = input.value;
    updateWorker().catch(() => {});
  });
}

for (const button of findAll<HTMLButtonElement>("[data-language]")) {
  button.addEventListener("click", () => {
    keepPreference("lang", button.lang);
    location.reload();
  });
}
