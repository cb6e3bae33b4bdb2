import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** A git repository with a history shaped like a staging repository's. */
export class StagingRepository {
  constructor(readonly folder: string) {
    mkdirSync(folder, { recursive: true });
    this.git('init', '-q', '-b', 'master');
  }

  commit(subject: string, files: Record<string, string> = {}): this {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(this.folder, path)), { recursive: true });
      writeFileSync(join(this.folder, path), text);
    }
    this.git('add', '.');
    this.git('commit', '-q', '--allow-empty', '-m', subject);
    return this;
  }

  /** The way the publishing bot flattens a pull request: its commits, then an empty one that names it. */
  merge(pr: number, files: Record<string, string>): this {
    return this.commit('Change the types', files).commit(`Merge pull request #${pr} from someone/branch`);
  }

  release(minor: number): this {
    this.git('tag', `v0.${minor}.0`);
    return this;
  }

  git(...args: string[]): string {
    const settings = ['user.name=test', 'user.email=test@example.com', 'commit.gpgsign=false', 'tag.gpgsign=false'];
    return execFileSync('git', [...settings.flatMap((one) => ['-c', one]), ...args], {
      cwd: this.folder,
      encoding: 'utf8',
    });
  }
}

/** A struct whose fields are given as `Name Type`, as an embedded `Type`, or as `// comment`. */
export function struct(name: string, ...fields: string[]): string {
  const lines = fields.map((field) => {
    if (field.startsWith('//')) return field;
    const key = field.includes(' ')
      ? field.replace(/^(.)(\w*) .*/, (_, first, rest) => first.toLowerCase() + rest)
      : '';
    return `${field} \`json:"${key}${key ? ',omitempty' : ',inline'}"\``;
  });
  return `type ${name} struct {\n${lines.map((line) => `\t${line}\n`).join('')}}\n`;
}

/** The files of `toys.k8s.io/VERSION`, which registers the resource `Robot`. */
export function toys(version: string, ...declarations: string[]): Record<string, string> {
  return {
    [`toys/${version}/types.go`]: [`package ${version}\n`, '// +genclient\n', ...declarations].join('\n'),
    [`toys/${version}/register.go`]: `package ${version}
const GroupName = "toys.k8s.io"
var SchemeGroupVersion = schema.GroupVersion{Group: GroupName, Version: "${version}"}
func add(scheme *runtime.Scheme) {
	scheme.AddKnownTypes(
		SchemeGroupVersion,
		&Robot{},
		&RobotList{},
		&Scale{},
	)
}
`,
  };
}
