// The entry of dist/server.js. The transport comes from the command line: --stdio or --node-ipc.
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { createConnection } from 'vscode-languageserver/node';
import { serve } from './server';

// Each keystroke leaves a copy of the text behind, and V8 would answer by growing its young generation to 48 MB.
setFlagsFromString('--semi-space-growth-factor=1');

const connection = createConnection();
// A fault in one check must not take hovers and the other files with it.
process.on('uncaughtException', (error) => connection.console.error(error.stack ?? String(error)));
serve(connection, join(__dirname, '..'));
connection.listen();
