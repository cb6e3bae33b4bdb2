import { figure, ms } from './figures';

/** One line of the benchmark's table. */
export interface Row {
  readonly measure: string;
  readonly ours: string;
  readonly peer?: string;
  readonly result?: string;
  readonly goal: string;
  readonly met: boolean;
}

export function speedRow(measure: string, ours: number, peer: number, peerName: string, times: number): Row {
  const ratio = peer / ours;
  return {
    measure,
    ours: ms(ours),
    peer: `${ms(peer)}, ${peerName}`,
    result: `${figure(ratio)}× its speed`,
    goal: `${times}× or more`,
    met: ratio >= times,
  };
}

export const TABLE_HEAD = '| Measure | kube-changelog | Peer | Result | Goal | Met |\n|---|---|---|---|---|---|';

export function rowText({ measure, ours, peer = '', result = '', goal, met }: Row): string {
  return `| ${[measure, ours, peer, result, goal, met ? 'yes' : '**no**'].join(' | ')} |`;
}
