// Whether other devices can open a link to this site.

export function isLoopback(hostname: string): boolean {
  return /^(127\.[\d.]+|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/.test(hostname);
}
