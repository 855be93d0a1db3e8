// The service worker. It keeps the site's public files, and stands in for a page only when the network fails.
// It stores no answer to a page's request, so nothing private can come from it.

declare const self: ServiceWorkerGlobalScope;

/** The server writes this ahead of the code, so that any change to the site makes a new worker. */
declare const shell: {
  version: string;
  /** The game page and the page that says "no connection", both made for no visitor in particular. */
  game: string;
  other: string;
  headers: Record<string, string>;
  files: string[];
};

/** A tab that was open before an upgrade may still load a module of its own version. */
const EARLIER_VERSIONS_KEPT = 2;
/** A weak signal hangs where a lost one fails. */
const PATIENCE_MS = 4000;
/** A game on the device needs nothing from the server. */
const DEVICE_PATIENCE_MS = 1000;
const PREFIX = "nurikabe-";
const cacheName = PREFIX + shell.version;

async function install(): Promise<void> {
  const existed = await caches.has(cacheName);
  try {
    await (await caches.open(cacheName)).addAll(shell.files);
  } catch (error) {
    // The present worker stays, and the browser tries again with the next page.
    if (!existed) await caches.delete(cacheName);
    throw error;
  }
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== cacheName);
  await Promise.all(earlier.slice(0, -EARLIER_VERSIONS_KEPT).map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** A browser that is short of space may empty the cache and keep the worker. */
async function refill(): Promise<void> {
  const cache = await caches.open(cacheName);
  const held = new Set((await cache.keys()).map(({ url }) => new URL(url).pathname));
  // After a failure, the next page tries again.
  await cache.addAll(shell.files.filter((file) => !held.has(file))).catch(() => {});
}

function page(html: string, status = 200): Response {
  return new Response(html, { status, headers: shell.headers });
}

/** The stand-in connects by itself, so it also serves when the server is slow, or down behind its proxy. */
async function gamePage(request: Request, patience: number): Promise<Response> {
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, patience));
  const response = await Promise.race([fetch(request).catch(() => undefined), late]);
  return response && response.status < 502 ? response : page(shell.game);
}

/** The server's own error pages say more than the stand-in, and they alone have its policy. A proxy's are replaced. */
async function otherPage(request: Request): Promise<Response> {
  const response = await fetch(request).catch(() => undefined);
  const policy = "Content-Security-Policy";
  const own = response?.headers.get(policy) === new Headers(shell.headers).get(policy);
  return response && (response.status < 502 || own) ? response : page(shell.other, 503);
}

async function asset(request: Request): Promise<Response> {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

function answer(request: Request): Promise<Response> | undefined {
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin || /^\/(api|auth)\//.test(pathname)) return undefined;
  if (pathname.startsWith("/assets/")) return asset(request);
  if (request.mode !== "navigate") return undefined;
  if (pathname === "/offline") return gamePage(request, DEVICE_PATIENCE_MS);
  if (/^\/(g\/[^/]+)?$/.test(pathname)) return gamePage(request, PATIENCE_MS);
  return otherPage(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const response = answer(event.request);
  if (!response) return;
  event.respondWith(response);
  if (event.request.mode === "navigate") event.waitUntil(response.then(refill));
});

export {};
