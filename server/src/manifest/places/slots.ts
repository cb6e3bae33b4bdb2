import { PLACES, type Holds, type Slot } from '../../history/facts/place';
import { readApiReference } from '../apis/references';
import { readApiRules } from '../apis/rules';
import { readCarriedFlags } from '../components/command-line';
import { readJoinedValue } from '../components/flag-values';
import { readFlagFields, readFlags } from '../components/flags';
import { readGateRecords, readGates } from '../components/gates';
import { readPluginRecords } from '../components/plugins';
import type { Reading } from '../finder';
import { readRuleGroups } from '../metrics/rules';
import { readKindPatch } from '../patches/kind';
import { readPatch } from '../patches/kustomize';
import { readPatchTarget } from '../patches/target';
import type { KubeObject, Site } from '../site';
import { readDocuments, readNodeFile } from '../strings/documents';
import { sitesAlong, without } from './paths';
import { isFirstVisit } from './visits';

type Reader<H extends Holds> = (site: Site, slot: Slot<H>, reading: Reading, object?: KubeObject) => void;

const READERS: { readonly [H in Holds]: Reader<H> } = {
  gates: readGates,
  'gate-records': readGateRecords,
  flags: readFlags,
  'flag-value': (site, slot, reading) => readJoinedValue(site, slot, reading),
  'flag-fields': readFlagFields,
  'carried-flags': readCarriedFlags,
  object: (site, { apiVersion, kind }, reading) => reading.readObject(site, { apiVersion, kind }),
  type: (site, { type, ownKeys = [] }, reading, object) =>
    object && reading.readAs(without(site, ownKeys), type, object),
  place: (site, { place }, reading, object) =>
    readSlots(site, reading.dataset.table(PLACES).get(place)?.slots ?? [], reading, object),
  documents: readDocuments,
  file: (site, _slot, reading) => readNodeFile(site, reading),
  'api-reference': (site, { kind }, reading) => readApiReference(site, reading, kind),
  'api-rules': (site, _slot, reading) => readApiRules(site, reading),
  'rule-groups': (site, _slot, reading) => readRuleGroups(site, reading),
  patch: (site, _slot, reading) => readPatch(site, reading),
  'patch-target': (site, _slot, reading) => readPatchTarget(site, reading),
  'plugin-records': (site, _slot, reading) => readPluginRecords(site, reading),
  'kind-patch': readKindPatch,
};

export function readSlots(root: Site, slots: readonly Slot[], reading: Reading, object?: KubeObject): void {
  for (const slot of slots) {
    for (const site of sitesAlong(root, slot.at)) {
      if (isFirstVisit(site.node, slot, reading)) readSlot(site, slot, reading, object);
    }
  }
}

function readSlot<H extends Holds>(site: Site, slot: Slot<H>, reading: Reading, object?: KubeObject): void {
  READERS[slot.holds as H](site, slot, reading, object);
}
