import type { Dataset } from '../../history/dataset';
import type { ValueRule } from '../../history/facts/rule';
import { rulesOf } from '../../history/rules';
import type { Finder } from '../finder';
import { itemSites } from '../site';
import { itemsOf, textOf } from '../syntax/node';

const patternsSeen = (): Map<string, RegExp> => new Map();

export const valueFinder: Finder = {
  field(holder, reading) {
    const { site } = holder;
    for (const rule of rulesOf(reading.dataset, site.field).values) {
      if (rule.within !== undefined && rule.within !== holder.holder?.site.key.value) continue;
      if (rule.moreThan !== undefined) {
        if (itemsOf(site.node).length <= rule.moreThan) continue;
        reading.emit({ kind: 'value', span: site.key, site, rule, text: site.key.value, holder });
        continue;
      }
      for (const element of site.field.shape === 'list' ? itemSites(site) : [site]) {
        const text = textOf(element.node);
        if (text === undefined || !matches(reading.dataset, rule, text)) continue;
        reading.emit({ kind: 'value', span: element.node, site: element, rule, text, holder });
      }
    }
  },
};

function matches(dataset: Dataset, { pattern, value }: ValueRule, text: string): boolean {
  if (pattern === undefined) return text === value;
  const seen = dataset.derived(patternsSeen);
  let compiled = seen.get(pattern);
  if (!compiled) seen.set(pattern, (compiled = new RegExp(pattern)));
  return compiled.test(text);
}
