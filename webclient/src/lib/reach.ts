// The address by which other devices open this site.

export function isLoopback(hostname: string): boolean {
  return /^(127\.[\d.]+|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/.test(hostname);
}

/** A link to a path of this site, for someone else. On the server's own machine, the page says which address they reach. */
export function linkTo(path: string): string {
  const preview = document.querySelector<HTMLMetaElement>("[property='og:url']")?.content ?? "";
  return new URL(path, isLoopback(location.hostname) && /^http/.test(preview) ? preview : location.origin).href;
}

/** Whether links to this site lead nowhere on another device. */
export function linksStayHere(): boolean {
  return isLoopback(new URL(linkTo("/")).hostname);
}
