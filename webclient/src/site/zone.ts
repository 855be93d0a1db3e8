// The browser's time zone, by which the server's pages say which daily is today's.

/** Keeps the zone in a cookie. If a page that names its zone in data-zone was made for another, it is loaded again. */
export function keepZone(): void {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const cookie = `nurikabe_zone=${encodeURIComponent(zone)}`;
  const kept = () => document.cookie.split("; ").includes(cookie);
  if (kept()) return;
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing over plain HTTP.
  document.cookie = `${cookie}; Path=/; SameSite=Lax`;
  if (kept() && document.querySelector(`[data-zone]:not([data-zone="${zone}"])`)) location.reload();
}
