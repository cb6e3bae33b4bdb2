import assert from 'node:assert/strict';
import fc from 'fast-check';
import { analyse, problems } from '../support/check';
import { found, pod, referencesIn } from './found';

describe('the program of a container', () => {
  const runs: Record<string, object> = {
    'by its command': { command: ['/usr/local/bin/kube-proxy', '--v=2'] },
    'by its command, with args': { image: 'any', command: ['kube-proxy'], args: ['--v=2'] },
    'by its image': { image: 'registry.example:5000/kube-proxy-arm64:v1.30.0', args: ['--v=2'] },
    'by its first argument': { image: 'example/kube-proxy@sha256:00', args: ['kube-proxy', '--v=2'] },
    'through hyperkube': { command: ['/hyperkube', 'proxy', '--v=2'] },
    "through hyperkube's entry point": { image: 'example/hyperkube:v1.17.0', args: ['proxy', '--v=2'] },
    'through go-runner': { command: ['/go-runner', '--log-file', '/log', '--also-stdout', 'kube-proxy', '--v=2'] },
    "through go-runner, as the image's entry point": { image: 'kube-proxy', args: ['/go-runner', 'kube-proxy', '--v'] },
    'on Windows': { command: ['c:\\k\\kube-proxy.exe', '--v=2'] },
    'through a shell': { command: ['/bin/bash', '-euo', 'pipefail', '-c'], args: ['GOGC=50 exec kube-proxy --v=2'] },
  };
  for (const [how, container] of Object.entries(runs)) {
    it(`is found ${how}`, () => assert.deepEqual(found(pod(container)), ['kube-proxy --v']));
  }

  const others: Record<string, object> = {
    'an add-on': { image: 'example/csi-provisioner', args: ['--feature-gates=Topology=true'] },
    'a similar image': { image: 'example/kube-proxy-exporter', args: ['--v=2'] },
    "another command in a component's image": { image: 'kube-proxy', command: ['conntrack', '--v=2'] },
    'an argument that names a component': { image: 'example/watchdog', args: ['kubelet', '--v=2'] },
    'a script that only names one': { command: ['sh', '-c', 'echo kube-proxy --v=2; pgrep kubelet --full'] },
    'a script in a here-document': { command: ['sh', '-c', 'cat <<EOF >run\nkubelet --v=2\nEOF\n'] },
  };
  for (const [what, container] of Object.entries(others)) {
    it(`is not a component in ${what}`, () => assert.deepEqual(found(pod(container)), []));
  }
});

describe('a command line', () => {
  it('takes a value from the next item, and reads underscores', () => {
    const text = pod({ command: ['kube-apiserver', '--feature_gates', 'A=true', '--profiling', '--v=2'] });
    assert.deepEqual(found(text), [
      'kube-apiserver --feature_gates',
      'kube-apiserver A=true',
      'kube-apiserver --profiling',
      'kube-apiserver --v',
    ]);
    const [flag] = referencesIn(text).filter((reference) => reference.kind === 'flag');
    assert.equal(flag?.name, 'feature-gates');
    assert.equal(text.slice(flag?.extent.start, flag?.extent.end), '"--feature_gates","A=true"');
  });

  it('is read through continuations, quotes, comments and redirections', () => {
    const text = `
      apiVersion: v1
      kind: Pod
      spec:
        containers:
          - command:
              - sh
              - -c
              - |
                # kubelet --old
                mkfifo /tmp/pipe; (tee -a /log --append </tmp/pipe &) && \\
                exec kube-scheduler 2>&1 --feature-gates="A=true,"'B=0',C=$C \\
                  --kubeconfig $(find / --name x) 1>>/tmp/pipe | logger --tag x
    `;
    assert.deepEqual(found(text), [
      'kube-scheduler --feature-gates',
      'kube-scheduler A=true',
      'kube-scheduler B=false',
      'kube-scheduler C=unknown',
      'kube-scheduler --kubeconfig',
    ]);
  });

  it('names admission plugins', () => {
    const command = ['kube-apiserver', '--enable-admission-plugins=One,Two', '--disable-admission-plugins', 'Three'];
    const plugins = found(pod({ command })).filter((line) => !line.includes('--'));
    assert.deepEqual(plugins, ['enable One', 'enable Two', 'disable Three']);
  });

  it('is refused, and not passed over, when it is too long for any program', () => {
    const { findings } = analyse(pod({ command: ['kubelet', `--feature-gates=${','.repeat(300_000)}`] }), '1.30');
    assert.deepEqual(
      findings.map(({ state, cause }) => [state, cause]),
      [['unreadable', 'limit']],
    );
  });

  it('keeps every range inside the text, whatever the script', () => {
    const pieces = [
      'kubelet',
      ' ',
      '--feature-gates',
      '=',
      'A',
      ',',
      '"',
      "'",
      '\\',
      '\n',
      '$(',
      ')',
      '<<',
      '>',
      '`',
      '#',
      '&',
    ];
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 30 }), (parts) => {
        const text = pod({ command: ['sh', '-c', `kubelet --feature-gates=${parts.join('')}`] });
        return referencesIn(text).every(
          ({ span }) => span.start >= 0 && span.start <= span.end && span.end <= text.length,
        );
      }),
      { seed: 5, numRuns: 300 },
    );
  });
});

describe('a list of gates', () => {
  const command = (...flags: string[]) => pod({ command: ['kube-apiserver', ...flags] });
  const gatesIn = (list: string) =>
    found(command(`--feature-gates=${list}`))
      .slice(1)
      .map((line) => line.replace('kube-apiserver ', ''));

  const lists: Record<string, string[]> = {
    'A = false, B=true': ['A=false', 'B=true'],
    'A=0,B=False,C=T': ['A=false', 'B=false', 'C=true'],
    'A=yes,B,C=': ['A=invalid', 'B=invalid', 'C=invalid'],
    '"A=true,B=true"': ['A=true', 'B=invalid'],
    'kube:A=true': ['A=true'],
    'A=$(ON),$(MORE),B$(X)=true,C={{ c }}': ['A=unknown', 'C=unknown'],
    'GATES_GO_HERE,<gates>,%s': [],
  };
  for (const [list, expected] of Object.entries(lists)) {
    it(`reads ${list}`, () => assert.deepEqual(gatesIn(list), expected));
  }

  it('has an empty name after a trailing comma, for completion and with no finding', () => {
    assert.deepEqual(gatesIn('A=true,'), ['A=true', '=invalid']);
    assert.deepEqual(problems(command('--feature-gates=APIResponseCompression=false,'), '1.30'), []);
  });

  it('knows the rest of its command line', () => {
    const text = command('--feature-gates=kube:A=true', '--feature-gates=B=true', '--emulated-version=kube=1.31');
    const gates = referencesIn(text).filter((reference) => reference.kind === 'gate');
    assert.deepEqual(
      gates.map(({ emulated, mixedPrefix }) => [emulated, mixedPrefix]),
      [
        [31, true],
        [31, false],
      ],
    );
  });

  it('takes YAML booleans in a map, where a quoted one is a string and a null deletes', () => {
    const head = 'apiVersion: kubelet.config.k8s.io/v1beta1\nkind: KubeletConfiguration\nfeatureGates:';
    assert.deepEqual(found(`${head} {A: yes, B: "true", C: 0, D: null}`), [
      'kubelet A=true',
      'kubelet B=invalid',
      'kubelet C=invalid',
    ]);
    assert.deepEqual(found(`${head}\n  Side`), ['kubelet Side=unknown']);
    assert.deepEqual(analyse(`${head}\n`, '1.30').findings, []);
  });
});
