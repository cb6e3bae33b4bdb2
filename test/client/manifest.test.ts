import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { capabilities, contributes, icon } from '../../package.json';
import { ROOT } from '../support/check';

describe("the extension's manifest", () => {
  const settings = Object.keys(contributes.configuration.properties);

  it('has every setting and palette command in the manual', () => {
    const manual = readFileSync(join(ROOT, 'docs/editor.md'), 'utf8');
    const hidden = contributes.menus.commandPalette
      .filter(({ when }) => when === 'false')
      .map(({ command }) => command);
    const names = [...settings, ...contributes.commands.map(({ command }) => command)];
    const missing = names.filter((name) => !manual.includes(`\`${name.replace('kubeChangelog.', '')}\``));
    assert.deepEqual(missing, hidden);
  });

  it('lets no untrusted workspace choose a program or an address', () => {
    const risky = settings.filter((name) => /(?:Path|Source|Url)$/.test(name));
    assert.deepEqual(risky.sort(), [...capabilities.untrustedWorkspaces.restrictedConfigurations].sort());
  });

  it('names only files that exist', () => {
    const pages = contributes.walkthroughs.flatMap(({ steps }) => steps.map(({ media }) => media.markdown));
    const files = [icon, ...pages, ...contributes.yamlValidation.map(({ url }) => url)];
    assert.deepEqual(
      files.filter((file) => !existsSync(join(ROOT, file))),
      [],
    );
  });
});
