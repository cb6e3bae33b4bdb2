import { COMPONENTS, type Component } from '../../../server/src/history/facts/flag';
import { hintFrom } from '../releases/hints';
import type { Lifecycles } from '../releases/lifecycle';
import type { Statement } from '../releases/statements';

const CALLED: Readonly<Record<Component, RegExp>> = {
  'kube-apiserver': /\bapi[ -]?server\b/i,
  'kube-controller-manager': /(?<!cloud[ -])\bcontroller[ -]manager\b|\bKCM\b/i,
  'kube-scheduler': /\bscheduler\b/i,
  kubelet: /\bkubelet\b/i,
  'kube-proxy': /\bkube-?proxy\b/i,
};
const OTHER_PROGRAM = /\bkubeadm\b|\bkubectl\b|\bcloud[ -]controller[ -]manager\b|\be2e\b/i;
const FLAG = /(?<![\w-])(--)?([a-z][a-z\d]*(?:[-_][a-z\d]+)*)/g;

/** Ties each note to the flags that it names: those of the components that it names, or else of any. */
export function hintFlags(flags: Lifecycles, notes: readonly Statement[]): void {
  for (const note of notes) {
    if (!/--[a-z]|\bflags?\b/.test(note.text) || /^\W*(?:action required\W*)?(?:kubeadm|kubectl)\b/i.test(note.text))
      continue;
    const prose = note.text.replace(/--[\w-]+/g, '');
    const named = COMPONENTS.filter((component) => CALLED[component].test(prose));
    if (named.length === 0 && OTHER_PROGRAM.test(prose)) continue;
    for (const flag of new Set(flagsIn(note.text))) {
      const sentences = note.sentences.filter((sentence) => flagsIn(sentence).includes(flag));
      for (const component of named.length > 0 ? named : COMPONENTS) {
        const lifecycle = flags.get(`${component} --${flag}`);
        if (lifecycle) hintFrom(lifecycle, note, sentences);
      }
    }
  }
}

/** Without its dashes, only a name of several words is taken for a flag. */
function flagsIn(text: string): string[] {
  return [...text.matchAll(FLAG)].flatMap(([, dashes, name = '']) =>
    dashes || name.includes('-') ? name.replaceAll('_', '-') : [],
  );
}
