import assert from 'node:assert/strict';
import { flagsOn } from '../../data/build/flags/pages';
import { readRemarks } from '../../data/build/flags/remarks';
import { ADMISSION_PLUGINS, FLAGS } from '../../server/src/history/facts/flag';
import type { Files } from '../support/folder';
import { committed, generator, notes, told } from './releases-inputs';

const binary = (minor: number, state: string): Files => ({
  [`oracle/1.${minor}/flags.json`]: JSON.stringify({
    kubelet: { 'wide-load': state },
    'kube-proxy': { 'wide-load': state },
  }),
});
const page = (minor: number, ...flags: string[]): Files => ({
  [`upstream/website/flags/1.${minor}/kubelet.md`]: flags
    .map((flag) => `<td colspan="2">--${flag} string</td>\n<td>Text.</td>`)
    .join('\n'),
});

describe('deriving flags', () => {
  const build = generator('gates', 'flags');
  const timeline = async (files: Files, component = 'kubelet') =>
    told((await build(files, 30)).facts.table(FLAGS).get(`${component} --wide-load`));
  const lost = { ...binary(25, 'ok'), ...binary(29, 'unknown') };

  it('gives no arrival to a flag that was never seen absent', async () => {
    assert.equal(await timeline({ ...binary(25, 'ok'), ...page(20, 'other') }), '');
  });

  it('leaves a removal in doubt, which a page narrows and its silence does not', async () => {
    assert.equal(await timeline(lost), '26-29 removed');
    assert.equal(await timeline({ ...lost, ...page(26, 'wide-load'), ...page(27, 'other') }), '27-29 removed');
  });

  it('dates it by a note, for the component that the note names', async () => {
    const files = {
      ...lost,
      ...notes(26, { 100001: 'The kubelet flag `--wide-load` will be removed.' }),
      ...notes(27, { 100002: 'Removed `--wide-load` from the kubelet.' }),
    };
    assert.equal(await timeline(files), '27 removed #100002');
    assert.equal(await timeline(files, 'kube-proxy'), '26-29 removed');
  });

  it('removes nothing on the word of a note alone', async () => {
    assert.equal(
      await timeline({ ...binary(25, 'ok'), ...notes(27, { 100001: 'Removed a default of --wide-load.' }) }),
      '',
    );
  });

  it('ends a deprecation that a binary takes back', async () => {
    const files = { ...binary(24, 'ok'), ...binary(25, 'deprecated'), ...binary(26, 'ok') };
    assert.equal(await timeline(files), '25 deprecated, 26 added');
  });

  it('adds a release from its binaries alone', async () => {
    const { out } = await build({ ...binary(24, 'ok'), ...binary(25, 'deprecated') }, 29);
    const { facts } = await build(binary(30, 'unknown'), 30, { out, since: 30 });
    assert.equal(told(facts.table(FLAGS).get('kubelet --wide-load')), '25 deprecated, 26-30 removed');
  });

  describe('when a release is added', () => {
    const release = (minor: number, flags: string[], plugins: string): Files => ({
      [`oracle/1.${minor}/flags.json`]: JSON.stringify({
        kubelet: Object.fromEntries(flags.map((flag) => [flag, 'ok'])),
      }),
      [`oracle/1.${minor}/help/kube-apiserver.txt`]: `Comma-delimited list of admission plugins: ${plugins}.`,
    });
    const questions = (report: string[]) => report.filter((line) => line.includes('when it arrived'));
    const newer = release(30, ['old', 'fresh'], 'AlwaysAdmit, Old, Fresh');

    it('asks when a new flag or plugin arrived, and takes the answer on a second run', async () => {
      const full = await build(release(29, ['old'], 'AlwaysAdmit, Old'), 29);
      assert.deepEqual(questions(full.report), []);

      const addition = { out: full.out, since: 30 };
      const first = await build(newer, 30, addition);
      assert.deepEqual(questions(first.report).sort(), [
        'needs curation: Fresh: is new to the facts, and no record says when it arrived',
        'needs curation: kubelet --fresh: is new to the facts, and no record says when it arrived',
      ]);
      assert.equal(told(first.facts.table(FLAGS).get('kubelet --fresh')), '');

      const answer = "added: { in: '1.30', pr: 7 }, evidence: The note adds it.";
      const curated = {
        'curated/flags.yaml': `[{ components: [kubelet], flags: [fresh], ${answer} }]`,
        'curated/admission-plugins.yaml': `[{ plugins: [Fresh], ${answer} }]`,
      };
      const second = await build({ ...newer, ...curated }, 30, addition);
      assert.deepEqual(questions(second.report), []);
      assert.equal(told(second.facts.table(FLAGS).get('kubelet --fresh')), '30 added #7');
      assert.equal(told(second.facts.table(ADMISSION_PLUGINS).get('Fresh')), '30 added #7');
    });
  });

  it("takes admission plugins from the API server's help", async () => {
    const help = (minor: number, names: string): Files => ({
      [`oracle/1.${minor}/help/kube-apiserver.txt`]: `Comma-delimited list of: AlwaysAllow, RBAC.\nComma-delimited list of admission plugins: AlwaysAdmit, ${names}. More.`,
    });
    const { facts } = await build({ ...help(24, 'Old'), ...help(25, 'New') }, 30);
    const plugins = facts.table(ADMISSION_PLUGINS).all();
    assert.deepEqual(
      plugins.map((plugin) => `${plugin.name}: ${told(plugin)}`),
      ['AlwaysAdmit: ', 'New: 25 added', 'Old: 25 removed'],
    );
  });

  it('reads plain pages, and in tables only the rows', () => {
    assert.deepEqual(
      [...flagsOn({ text: '  -v, --v Level  Text\n      --wide_load  See --other' }).keys()],
      ['v', 'wide-load'],
    );
    assert.deepEqual(
      [...flagsOn({ text: '<td colspan="2">--one&nbsp;</td>\n--two is only mentioned' }).keys()],
      ['one'],
    );
  });

  it('takes a replacement from a message only when it is the one choice', () => {
    assert.equal(readRemarks('Please use --new-name instead.').replacement, '--new-name');
    assert.equal(readRemarks('Use --this or --that instead.').replacement, undefined);
    assert.equal(readRemarks('see --secure-port instead.').replacement, undefined);
  });
});

describe('the committed flags', () => {
  const flags = committed.table(FLAGS);

  it('tell the components apart', () => {
    assert.equal(told(flags.get('kube-apiserver --cloud-provider')), '29 deprecated #120903, 33 removed #130162');
    assert.equal(told(flags.get('kube-controller-manager --cloud-provider')), '');
  });

  it('date changes in releases without a recording', () => {
    assert.equal(told(flags.get('kube-proxy --logtostderr')), '23 deprecated #105042, 26 removed #112120');
    assert.match(told(flags.get('kubelet --pod-infra-container-image'))!, /35 removed #133779$/);
  });

  it('name replacements that the same component has', () => {
    for (const { name, replacement } of flags.all()) {
      assert.ok(!replacement || flags.get(`${name.split(' ')[0]} ${replacement}`), name);
    }
  });
});
