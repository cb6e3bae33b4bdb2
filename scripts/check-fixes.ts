// Fixes a copy of a corpus with the built command, and sends each changed object to a real kube-apiserver (dry run).
// Usage: tsx scripts/check-fixes.ts SHARED   (a folder with corpus/ and oracle/apiserver.sh)
import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { request } from 'node:https';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Lexer, parse, parseAllDocuments } from 'yaml';

const VERSION = '1.34.3';
const MINOR = '1.34';
const BAR = 95;

const shared = resolve(process.argv[2] ?? '../shared');
const corpus = join(shared, 'corpus');
const readJson = (...path) => JSON.parse(readFileSync(join(shared, ...path), 'utf8'));
const { default: served, optIn } = readJson('oracle', MINOR, 'served.json');
const verdicts = readFileSync(join(corpus, 'verdicts', '1.21.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const apiserver = (...args) =>
  execFileSync('bash', [join(shared, 'oracle', 'apiserver.sh'), ...args], {
    encoding: 'utf8',
    env: { K8S_ORACLE_PORT: '16483', ...process.env },
  }).trim();

/** A file's objects, each with its first line. */
function objectsIn(text) {
  return parseAllDocuments(text, { version: '1.1', uniqueKeys: false }).flatMap((document) => {
    const value = document.errors.length > 0 ? undefined : document.toJS({ maxAliasCount: -1 });
    const isList = /List$/.test(value?.kind) && Array.isArray(value.items);
    const nodes = isList ? document.get('items').items : [document.contents];
    const lineOf = (offset) => text.slice(0, offset).split('\n').length;
    return (isList ? value.items : [value]).flatMap((object, index) =>
      object?.kind ? [{ object, line: lineOf(nodes[index].range[0]), endLine: lineOf(nodes[index].range[1] - 1) }] : [],
    );
  });
}

function commentsIn(text) {
  const tokens = [...new Lexer().lex(text)];
  // The lexer marks the token after U+001F as a scalar, which may begin with a hash too.
  return tokens.filter((token, index) => token.startsWith('#') && tokens[index - 1] !== '\x1F').map((c) => c.trim());
}

function lostComments(before, after) {
  const left = commentsIn(after);
  return commentsIn(before).filter((comment) => !left.includes(comment) || !left.splice(left.indexOf(comment), 1));
}

const servedAs = ({ apiVersion, kind }) => served.find((api) => api.apiVersion === apiVersion && api.kind === kind);

/** Decided from the recordings, not from our facts: a built-in kind in a group of Kubernetes' own that is not served. */
function needsMigration(object) {
  const group = String(object.apiVersion).split('/')[0];
  const isOurs = group === 'extensions' || served.some((api) => api.apiVersion.startsWith(`${group}/`));
  const isOptIn = optIn.some((api) => api.apiVersion === object.apiVersion);
  return isOurs && !isOptIn && !servedAs(object) && served.some(({ kind }) => kind === object.kind);
}

function post(kubeconfig, object) {
  const { cluster } = kubeconfig.clusters[0];
  const { resource, namespaced } = servedAs(object);
  const metadata = { ...object.metadata, namespace: undefined, resourceVersion: undefined, uid: undefined };
  const prefix = object.apiVersion === 'v1' ? 'api' : 'apis';
  const path = `${prefix}/${object.apiVersion}/${namespaced ? 'namespaces/default/' : ''}${resource}`;
  const options = {
    method: 'POST',
    ca: readFileSync(cluster['certificate-authority']),
    headers: { authorization: `Bearer ${kubeconfig.users[0].user.token}`, 'content-type': 'application/json' },
  };
  return new Promise((done, fail) => {
    request(`${cluster.server}/${path}?dryRun=All&fieldValidation=Strict`, options, async (response) => {
      const body = JSON.parse(Buffer.concat(await response.toArray()).toString());
      // A name that an empty cluster already has is found only after the object has passed validation.
      done(response.statusCode < 300 || body.reason === 'AlreadyExists' ? undefined : body);
    })
      .on('error', fail)
      .end(JSON.stringify({ ...object, metadata }));
  });
}

const valueAt = (object, path) =>
  path
    .split(/[.[\]]+/)
    .filter(Boolean)
    .reduce((value, key) => value?.[key], object);

/** Whether all that the server objects to stood in the original too, the same, where the fix changed nothing. */
function wasInvalid({ message, details }, before, after) {
  const unknown = [...message.matchAll(/unknown field "([^"]+)"/g)].map((match) => match[1]);
  const mistyped = /Go struct field \w+\.(\S+) of type/.exec(message)?.[1];
  const paths = [...unknown, ...(details?.causes ?? []).map(({ field }) => field), ...(mistyped ? [mistyped] : [])];
  // What a migration has to write or move is its own fault when it is missing or left over.
  const migrated = /selector|backend|pathType|schema|versions|validation|metrics|sideEffects|ReviewVersions|topology/i;
  const untouched = (path) => !migrated.test(path) && isDeepStrictEqual(valueAt(before, path), valueAt(after, path));
  return paths.length > 0 && paths.every(untouched);
}

/** Whether a server that still had its API refused the original. */
function wasRefused(file, line) {
  return verdicts.some((v) => v.file === file && v.line <= line && line <= v.endLine && v.status === 422);
}

async function judge(copy, decisions, kubeconfig) {
  const count = { due: 0, migrated: 0, decided: 0, changed: 0, accepted: 0, invalidBefore: 0, refused: 0, comments: 0 };
  const files = readdirSync(corpus, { recursive: true }).filter((file) => /\.(ya?ml|json)$/.test(file));
  for (const file of files.sort()) {
    const [before, after] = [corpus, copy].map((folder) => readFileSync(join(folder, file), 'utf8'));
    const note = (key, what) => {
      count[key]++;
      console.log(`${file}: ${what}`);
    };
    for (const comment of lostComments(before, after)) note('comments', `lost the comment ${comment}`);
    const results = objectsIn(after);
    for (const [index, { object: original, line: oldLine }] of objectsIn(before).entries()) {
      const { object, line, endLine } = results[index];
      const name = `${original.apiVersion} ${original.kind} ${original.metadata?.name}`;
      if (needsMigration(original)) {
        const decision = decisions.find((d) => d.file === file && d.line >= line && d.line <= endLine);
        if (servedAs(object)) count.migrated++;
        else if (decision) note('decided', `${name} is left to a person: ${decision.reason}`);
        else console.log(`${file}: ${name} was not migrated`);
        if (servedAs(object) || !decision) count.due++;
      }
      if (isDeepStrictEqual(original, object) || !servedAs(object)) continue;
      count.changed++;
      const refusal = await post(kubeconfig, object);
      if (!refusal) count.accepted++;
      else if (wasRefused(file, oldLine) || wasInvalid(refusal, original, object))
        note('invalidBefore', `${name} was invalid: ${refusal.message.slice(-160)}`);
      else note('refused', `${name} is REFUSED: ${refusal.message.slice(0, 600)}`);
    }
  }
  return count;
}

function fix(copy) {
  const command = [
    join(__dirname, '..', 'dist', 'kube-changelog.js'),
    'fix',
    '.',
    '--target',
    MINOR,
    '--format',
    'json',
  ];
  const { stdout, stderr } = spawnSync(process.execPath, command, { cwd: copy, encoding: 'utf8', maxBuffer: 1 << 28 });
  if (!stdout) throw new Error(`fix printed nothing: ${stderr}`);
  return JSON.parse(stdout);
}

async function main() {
  const copy = mkdtempSync(join(tmpdir(), 'check-fixes-'));
  cpSync(corpus, copy, { recursive: true });
  for (const entry of ['', ...readdirSync(copy, { recursive: true })]) chmodSync(join(copy, entry), 0o755);
  const { decisions } = fix(copy);
  const again = fix(copy).fixes.length;
  const kubeconfig = parse(readFileSync(apiserver('start', VERSION), 'utf8'));
  try {
    const count = await judge(copy, decisions, kubeconfig);
    console.log(
      `migrated ${count.migrated}/${count.due} objects of removed APIs; ${count.decided} more are left to a person`,
    );
    console.log(
      `of ${count.changed} changed objects: ${count.accepted} accepted, ${count.invalidBefore} invalid before the fix, ${count.refused} refused`,
    );
    console.log(`comments lost: ${count.comments}; fixes on a second run: ${again}`);
    const holds =
      count.due > 0 && 100 * count.migrated >= BAR * count.due && count.refused + count.comments + again === 0;
    process.exitCode = holds ? 0 : 1;
  } finally {
    apiserver('stop');
    rmSync(copy, { recursive: true });
  }
}

void main();
