import type { Component } from '../../history/facts/flag';
import type { Slot } from '../../history/facts/place';
import { isDeletion } from '../patches/deletion';
import { fragmentOf, scalarFragment, spanOfAll, splitAssignment, type Fragment } from '../places/fragment';
import { itemSites, pairSites, siteAt, type Site } from '../site';
import { isNull, textOf, type Span } from '../syntax/node';
import { readFlagValue, readJoinedValue } from './flag-values';
import type { FlagReference } from './references';
import { readAsOneCommand, type Sink } from './sink';

/** Emits the flag that `written` names, unless a template hides part of the name. */
export function emitFlag(
  written: Fragment,
  rest: Pick<FlagReference, 'component' | 'form' | 'extent' | 'fixed'>,
  reading: Sink,
): FlagReference | undefined {
  const name = /^(?:--)?([A-Za-z][\w.-]*)$/.exec(written.value)?.[1]?.replaceAll('_', '-');
  if (name === undefined) return undefined;
  const flag: FlagReference = { kind: 'flag', span: spanOfAll(written), site: written.site, name, ...rest };
  reading.emit(flag);
  return flag;
}

/** `name=value`, with or without dashes. */
export function readAssignedFlag(
  written: Fragment,
  rest: Pick<FlagReference, 'component' | 'form' | 'extent' | 'fixed'>,
  reading: Sink,
): void {
  const [name, value] = splitAssignment(written);
  const flag = emitFlag(name, rest, reading);
  if (flag && value) readFlagValue(value, flag, reading, flag);
}

export function readFlags(site: Site, { component }: Slot<'flags'>, reading: Sink): void {
  readAsOneCommand(reading, (sink) => readFlagsOf(site, component, sink));
}

function readFlagsOf(site: Site, component: Component, reading: Sink): void {
  for (const pair of pairSites(site)) {
    if (!pair.key || takesAway(pair)) continue;
    const name = fragmentOf(pair, reading.text, pair.key);
    readValueOf(emitFlag(name, { component, form: 'pair', extent: extentOf(pair) }, reading), pair, reading);
  }
  for (const item of itemSites(site)) readItem(item, component, reading);
  const single = scalarFragment(site, reading);
  if (single) readAssignedFlag(single, { component, form: 'pair', extent: extentOf(site) }, reading);
}

export function readFlagFields(site: Site, { component, fields }: Slot<'flag-fields'>, reading: Sink): void {
  for (const pair of pairSites(site)) {
    const { key, node } = pair;
    const name = key && Object.hasOwn(fields, key.value) ? fields[key.value] : undefined;
    // The tool writes no flag for an empty value.
    if (!key || name === undefined || isNull(node) || textOf(node) === '') continue;
    const flag: FlagReference = {
      kind: 'flag',
      span: key,
      site: pair,
      component,
      name,
      form: 'pair',
      extent: extentOf(pair),
      spelledAsField: true,
    };
    reading.emit(flag);
    readValueOf(flag, pair, reading);
  }
}

function readItem(item: Site, component: Component, reading: Sink): void {
  const rest = { component, form: 'item', extent: item.node } as const;
  const assigned = scalarFragment(item, reading);
  if (assigned) return readAssignedFlag(assigned, rest, reading);
  const name = scalarFragment(siteAt(item, 'name'), reading);
  readValueOf(name && emitFlag(name, rest, reading), siteAt(item, 'value'), reading);
}

function readValueOf(flag: FlagReference | undefined, value: Site | undefined, reading: Sink): void {
  if (flag && value) readJoinedValue(value, { flag: flag.name, component: flag.component }, reading, flag);
}

/** A patch takes a flag away with a written null or with `$patch: delete`. */
function takesAway({ node }: Site): boolean {
  return (isNull(node) && node.end > node.start) || isDeletion(node);
}

function extentOf({ key, node }: Site): Span {
  return { start: (key ?? node).start, end: node.end };
}
