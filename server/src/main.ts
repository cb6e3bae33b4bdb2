#!/usr/bin/env node
// The command's entry. It only chooses a bundle, so that the language server never pays for the command line.
import { createRequire } from 'node:module';
import type * as Cli from './cli/main';

const load = createRequire(__filename);
const words = process.argv.slice(2);

if (words[0] === 'lsp' && words.includes('--stdio') && !words.includes('--help')) load('./server.js');
else void (load('./cli.js') as typeof Cli).run(words);
