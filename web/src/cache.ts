/** The cache of the site at an address. Other sites, and other copies of this one, may share the origin. */
export function cacheOf(site: string): string {
  return `hackdeck:${site}`;
}
