import { GATES, KUBEADM_GATES, type Gate } from '../../../server/src/history/facts/gate';
import { stateAt } from '../../../server/src/history/state';
import { readReferencePages } from '../flags/pages';
import { Earlier } from '../releases/addition';
import type { Step, StepContext } from '../step';
import { readCorrections, type Correction } from './curated';
import { Evidence, type Listing } from './evidence';
import { Keps } from './keps';
import { readFeatureLists, readTranscripts } from './lists';
import { readGateRecordings } from './recordings';
import { timelineOf } from './timeline';
import { readGatePages } from './website';

export const gatesStep: Step = (context) => {
  const recordings = readGateRecordings(context);
  const keps = new Keps(context);

  const shared = new Evidence();
  const earlier = recall(new Earlier(context, GATES), shared);
  readGatePages(context, shared);
  readTranscripts(context, shared);
  const lists = readFeatureLists(context, shared);
  const corrections = readCorrections(context.inputs, 'gates.yaml', shared);
  for (const listing of [...recordings.shared, ...lists]) addPresent(shared, listing);
  const draft = [...shared].map(([name, evidence]) => ({ name, events: timelineOf(evidence, context.newest, () => {}) }));
  for (const { minor, gates } of readReferencePages(context, draft)) addPresent(shared, { minor, gates, source: 'reference' });
  for (const listing of recordings.shared) addAbsent(shared, listing);
  const unlisted = corrections.flatMap((record) => (record.unlisted ? record.gates : []));
  for (const listing of lists) addAbsent(shared, listing, unlisted);
  const gates = assemble(context, shared, earlier, corrections, keps);
  context.write(GATES, gates);

  const own = new Evidence();
  const ownEarlier = recall(new Earlier(context, KUBEADM_GATES), own);
  const ownCorrections = readCorrections(context.inputs, 'kubeadm-gates.yaml', own);
  for (const listing of recordings.kubeadm) addPresent(own, listing);
  for (const listing of recordings.kubeadm) addAbsent(own, listing);
  context.write(KUBEADM_GATES, assemble(context, own, ownEarlier, ownCorrections, keps));
};

function recall(earlier: Earlier<Gate>, evidence: Evidence): Earlier<Gate> {
  for (const { name, events } of earlier.records.values()) {
    const minor = earlier.since - 1;
    const { presence, stage, deprecation, on, locked } = stateAt(events, minor);
    const status = { minor, stage: deprecation ? 'deprecated' : stage, on, locked, source: 'facts' } as const;
    if (presence === 'present') evidence.observe(name, status);
    else evidence.about(name).sightings.push(...earlier.sightings(name));
  }
  return earlier;
}

function addPresent(evidence: Evidence, { minor, source, gates }: Listing): void {
  for (const [name, status] of gates) evidence.observe(name, { ...status, minor, source });
}

function addAbsent(evidence: Evidence, { minor, source, gates }: Listing, except: readonly string[] = []): void {
  for (const [name, { sightings }] of evidence) {
    if (!gates.has(name) && !except.includes(name)) sightings.push({ minor, present: false, source });
  }
}

function assemble(context: StepContext, evidence: Evidence, earlier: Earlier<Gate>, corrections: readonly Correction[], keps: Keps): Gate[] {
  return [...evidence].flatMap(([name, about]) => {
    const events = earlier.continued(name, timelineOf(about, context.newest, (detail) => context.report.conflict(name, detail)));
    if (events.length === 0) return [];
    const kep = corrections.find((record) => record.kep && record.gates.includes(name))?.kep;
    return [{ name, events, ...(kep ? keps.numbered(kep) : keps.naming({ name, events })), renamedTo: about.renamedTo }];
  });
}
