// Records kept inside a page, of what is over too soon for a test on a busy machine to see.

import type { Locator, Page } from "@playwright/test";

/** Returns a reader of the HTML of all that is added to `parent` from now on, also once it has gone again. */
export async function additionsTo(parent: Locator): Promise<() => Promise<string>> {
  const added = await parent.evaluateHandle((parent) => {
    const added: Node[] = [];
    const observer = new MutationObserver((changes) => added.push(...changes.flatMap((one) => [...one.addedNodes])));
    observer.observe(parent, { childList: true, subtree: true });
    return added;
  });
  return () =>
    added.evaluate((nodes) =>
      nodes.map((node) => (node instanceof Element ? node.outerHTML : node.textContent)).join(""),
    );
}

/** Keeps the page where it is, as a slow network would, and returns a reader of the addresses that it set out for. */
export async function holdDepartures(page: Page): Promise<() => Promise<string[]>> {
  const addresses = await page.evaluateHandle(() => {
    const addresses: string[] = [];
    navigation.addEventListener("navigate", (event) => {
      event.preventDefault();
      addresses.push(event.destination.url);
    });
    return addresses;
  });
  return () => addresses.jsonValue();
}
