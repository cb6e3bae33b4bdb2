import type { Chart, ReadOptions } from '../source';
import { booleanOf, isNull, UNKNOWN, type Node, type Pair } from '../syntax/node';
import { parse } from '../syntax/parse';
import { isCollection, isList, Unknown, type Value } from './value';

const SWITCHES: ReadonlySet<string> = new Set(['enabled', 'create']);
const DEEPEST = 30;
const MOST_VALUES = 50_000;

/**
 * `.Values` as the chart ships them, or with its features `switchedOn`. Each call gives a copy, since a template may
 * change them.
 */
export function defaultsOf({ chart, dataset }: ReadOptions, switchedOn: boolean): Value | undefined {
  if (chart?.values === undefined) return undefined;
  const parsed = dataset.derived(parsedValues);
  if (!parsed.has(chart)) {
    const { documents, problems } = parse(chart.values);
    parsed.set(chart, problems.length === 0 ? documents[0]?.root : undefined);
  }
  const root = parsed.get(chart);
  return root?.kind === 'mapping' ? valueOf(root, switchedOn) : undefined;
}

function parsedValues(): WeakMap<Chart, Node | undefined> {
  return new WeakMap();
}

function valueOf(node: Node, switchedOn: boolean): Value {
  if (node.kind === 'sequence') return node.items.map((item) => valueOf(item, switchedOn));
  if (node.kind === 'mapping') {
    const isOn = ({ key, value }: Pair): boolean => switchedOn && SWITCHES.has(key.value) && booleanOf(value) === false;
    return new Map(node.pairs.map((pair) => [pair.key.value, isOn(pair) || valueOf(pair.value, switchedOn)]));
  }
  if (node.style !== 'plain') return node.value;
  return isNull(node)
    ? null
    : (booleanOf(node) ?? (/^-?\d+(?:\.\d+)?$/.test(node.value) ? Number(node.value) : node.value));
}

/** Helm's `toYaml`. Gives nothing for a value that holds itself or is out of all proportion. */
export function toYaml(top: Value): string | undefined {
  let budget = MOST_VALUES;
  const write = (value: Value, depth: number): string => {
    if (depth > DEEPEST) budget = 0;
    if (--budget < 0) return '';
    if (!isCollection(value)) return scalarText(value);
    const margin = `\n${'  '.repeat(depth)}`;
    if (isList(value)) return value.map((item) => `- ${write(item, depth + 1)}`).join(margin) || '[]';
    const pairs = [...value].map(([key, inner]) => {
      const text = write(inner, depth + 1);
      return `${scalarText(key)}:${isCollection(inner) && text.length > 2 ? `${margin}  ` : ' '}${text}`;
    });
    return pairs.join(margin) || '{}';
  };
  const text = write(top, 0);
  return budget < 0 ? undefined : text;
}

function scalarText(value: Value): string {
  if (value instanceof Unknown) return UNKNOWN;
  if (typeof value !== 'string') return String(value);
  // Single quotes leave the actions in a string as they are, for `tpl`.
  return value.includes('\n') ? JSON.stringify(value) : `'${value.replaceAll("'", "''")}'`;
}
