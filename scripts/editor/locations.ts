import { join } from 'node:path';
import { name, version } from '../../package.json';

export const ROOT = join(__dirname, '..', '..');
export const VSIX = join(ROOT, `${name}-${version}.vsix`);
