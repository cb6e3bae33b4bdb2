import { apiNameProblem, gateNameProblem } from '../analysis/policy/cluster';
import type { Dataset } from '../history/dataset';
import { chooseTarget } from '../history/version';
import type { ClusterSettings } from '../host/project/model';
import { SETTINGS_SECTION } from './protocol';

/** The editor's settings for one workspace folder. */
export interface Settings {
  readonly cluster: ClusterSettings;
  /** Why `targetVersion` cannot be used. */
  readonly refusal?: string;
  /** Says that `targetVersion` is newer than the dataset. */
  readonly notice?: string;
  /** What is wrong with the other settings. Those parts are left out. */
  readonly mistakes: readonly string[];
  readonly checkWorkspace: boolean;
  readonly notesSource?: string;
}

/** `section` is whatever the editor sent: nothing checks a settings file against our schema. */
export function readSettings(section: unknown, dataset: Dataset): Settings {
  const { targetVersion, featureGates, apis, checkWorkspace, notesSource } = isRecord(section) ? section : {};
  const written = typeof targetVersion === 'object' ? targetVersion && JSON.stringify(targetVersion) : targetVersion;
  const choice =
    written === undefined || written === null || written === ''
      ? undefined
      : chooseTarget(typeof written === 'number' ? written : String(written), dataset.newest);
  const mistakes: string[] = [];
  const switchesOf = (key: string, value: unknown, problemWith: typeof apiNameProblem): Record<string, boolean> => {
    const report = (problem: string): [] => (mistakes.push(`${SETTINGS_SECTION}.${key}: ${problem}`), []);
    // Lua has one empty table for both, and sends it as a list.
    if (value === undefined || value === null || (Array.isArray(value) && value.length === 0)) return {};
    const entries = isRecord(value) ? Object.entries(value) : report('Give an object of names and true or false.');
    return Object.fromEntries(
      entries.flatMap(([name, state]) => {
        if (typeof state !== 'boolean') return report(`Set "${name}" to true or false.`);
        const problem = problemWith(name, dataset);
        return problem ? report(problem) : [[name, state]];
      }),
    );
  };
  return {
    cluster: {
      version: choice?.ok ? choice.version : undefined,
      gates: switchesOf('featureGates', featureGates, gateNameProblem),
      apis: switchesOf('apis', apis, apiNameProblem),
    },
    refusal: choice?.ok === false ? `${SETTINGS_SECTION}.targetVersion: ${choice.problem}` : undefined,
    notice: choice?.ok ? choice.notice : undefined,
    mistakes,
    checkWorkspace: checkWorkspace === true,
    notesSource: typeof notesSource === 'string' && notesSource ? notesSource : undefined,
  };
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
