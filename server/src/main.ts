#!/usr/bin/env node
// The command's entry. It only chooses a bundle, so that the language server never pays for the command line.
import { join } from 'node:path';
import type * as Cli from './cli/main';
import { loadCompiled } from './host/code-cache';

const load = (bundle: string): unknown =>
  loadCompiled(join(__dirname, bundle), join(__dirname, '..', '.cache', 'code'));
const words = process.argv.slice(2);
const hasTransport = words.includes('--stdio') || words.includes('--node-ipc');

if (words[0] === 'lsp' && hasTransport && !words.includes('--help')) load('server.js');
else void (load('cli.js') as typeof Cli).run(words);
