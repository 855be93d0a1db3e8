// Readies the device to play with no connection. Over plain HTTP there is no service worker, and nothing is kept.

import { restock } from "../start/kept-boards.ts";

/** Fetches the worker if it has changed, which it does with the site's version, the language and the theme. */
export async function updateWorker(): Promise<void> {
  await (await navigator.serviceWorker?.getRegistration())?.update();
}

export async function prepareForOffline(): Promise<void> {
  if (!navigator.serviceWorker) return;
  await navigator.serviceWorker.register("/worker.js");
  await navigator.serviceWorker.ready;
  // The lock keeps two tabs from fetching the same missing boards.
  await navigator.locks.request("restock", restock);
}
