import { itemSites, pairSites, siteOfPair, type Site } from '../site';
import { pairsOf } from '../syntax/node';

/** The sites that a slot's path leads to. A key that is written twice, as under two conditions, counts twice. */
export function sitesAlong(start: Site, path: string): Site[] {
  let sites = [start];
  for (let from = 0; from < path.length && sites.length > 0;) {
    const dot = path.indexOf('.', from);
    const step = path.slice(from, dot < 0 ? path.length : dot);
    sites = sites.flatMap((site) => (step === '*' ? [...itemSites(site), ...pairSites(site)] : sitesAt(site, step)));
    from += step.length + 1;
  }
  return sites;
}

/** The same mapping without some keys. */
export function without(site: Site, keys: readonly string[]): Site {
  const { node } = site;
  if (node.kind !== 'mapping' || !node.pairs.some(({ key }) => keys.includes(key.value))) return site;
  return { ...site, node: { ...node, pairs: node.pairs.filter(({ key }) => !keys.includes(key.value)) } };
}

function sitesAt(site: Site, name: string): Site[] {
  return pairsOf(site.node)
    .filter(({ key }) => key.value === name)
    .map((pair) => siteOfPair(site, pair));
}
