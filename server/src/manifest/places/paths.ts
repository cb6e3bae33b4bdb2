import { itemSites, siteOfPair, type Site } from '../site';
import { pairsOf } from '../syntax/node';

/** The sites that a slot's path leads to. A key that is written twice, as under two conditions, counts twice. */
export function sitesAlong(start: Site, path: string): Site[] {
  const found: Site[] = [];
  follow(start, path, 0, found);
  return found;
}

/** The same mapping without some keys. */
export function without(site: Site, keys: readonly string[]): Site {
  const { node } = site;
  if (node.kind !== 'mapping' || !node.pairs.some(({ key }) => keys.includes(key.value))) return site;
  return { ...site, node: { ...node, pairs: node.pairs.filter(({ key }) => !keys.includes(key.value)) } };
}

/** Most paths end at their first key, so nothing is allocated until a key matches. */
function follow(site: Site, path: string, from: number, found: Site[]): void {
  if (from >= path.length) return void found.push(site);
  const dot = path.indexOf('.', from);
  const end = dot < 0 ? path.length : dot;
  const every = path[from] === '*';
  if (every) for (const item of itemSites(site)) follow(item, path, end + 1, found);
  for (const pair of pairsOf(site.node)) {
    const key = pair.key.value;
    if (every || (key.length === end - from && path.startsWith(key, from))) {
      follow(siteOfPair(site, pair), path, end + 1, found);
    }
  }
}
