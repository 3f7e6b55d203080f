#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { schema } from './api/schema';
import { tuneHeap } from './server/heap';
import { addKey } from './server/keys';
import { VERSION } from './server/release';
import { serve } from './server/serve';
import { readSettings, SetupError, VARIABLES } from './server/settings';

const HELP = `Umpire gives rulings for tabletop wargames over GraphQL and REST.

Usage:
  umpire                                      serve
  umpire key NAME [--quota N] [--file PATH]   make an API key, and add its hash to PATH or API_KEYS_FILE
  umpire --help | --version

Settings, from the environment:
${Object.entries(VARIABLES)
  .map(([name, purpose]) => `  ${name.padEnd(20)}${purpose}`)
  .join('\n')}`;

const ATTACK = {
  konflikt47: {
    attacker: { models: 10, weapons: [{ name: 'Rifle', count: 10 }] },
    target: { models: 5, rules: ['Tough'] },
    distance: 10,
  },
};

const greeting = (url: string): string => `Umpire ${VERSION} is listening on ${url}
GraphQL is at ${url}/graphql, and REST is described at ${url}/v1/openapi.json. Try:

  curl '${url}/v1/resolve-attack?odds=CASUALTIES' -d '${JSON.stringify({ attack: ATTACK })}'
`;

async function start(): Promise<void> {
  const settings = readSettings(process.env);
  tuneHeap();
  const running = await serve(settings, schema);
  const { url, metricsUrl, services } = running;
  const stopAfter = (drainSeconds: number) => (): void => {
    if (!services.isDraining) void running.stop(drainSeconds).then(() => process.exit(0));
  };
  process.on('SIGTERM', stopAfter(settings.drainSeconds));
  process.once('SIGINT', stopAfter(0));
  // In production every line of output is JSON.
  if (process.env.NODE_ENV !== 'production') console.log(greeting(url));
  services.log.info({ url, metricsUrl, version: VERSION }, 'listening');
}

function makeKey(name: string, file: string | undefined, quota: string | undefined): void {
  if (!file) throw new SetupError('Say where the key goes, with --file or API_KEYS_FILE');
  console.log(addKey(file, name, quota));
  console.error(`Added ${name} to ${file}. The key is shown only this once; servers read the file when they start.`);
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      help: { type: 'boolean', short: 'h' },
      version: { type: 'boolean', short: 'v' },
      quota: { type: 'string' },
      file: { type: 'string' },
    },
  });
  const [command, name, ...rest] = positionals;
  if (values.help) console.log(HELP);
  else if (values.version) console.log(VERSION);
  else if (command === undefined) await start();
  else if (command === 'key' && name && rest.length === 0)
    makeKey(name, values.file ?? process.env.API_KEYS_FILE, values.quota);
  else throw new SetupError('Use `umpire` or `umpire key NAME`; `umpire --help` says more');
}

main().catch((error: unknown) => {
  const isMisuse = error instanceof TypeError && 'code' in error && String(error.code).startsWith('ERR_PARSE_ARGS');
  console.error(error instanceof SetupError || isMisuse ? error.message : error);
  process.exit(1);
});
