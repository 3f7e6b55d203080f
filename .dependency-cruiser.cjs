// Imports run one way, from the top of this list down. Folders on one line do not import each other.
const LAYERS = [
  ['server'],
  ['api'],
  ['engine/queries'],
  ['rosters'],
  ['games'],
  ['engine/play'],
  ['engine/kit'],
  ['engine/inputs'],
  ['engine/movement'],
  ['engine/rules'],
  ['engine/dice', 'engine/board'],
  ['engine/core'],
];

const oneWay = LAYERS.flatMap((layer, depth) =>
  layer.map((folder) => {
    const barred = [...LAYERS.slice(0, depth + 1).flat(), 'web', 'client'].filter((other) => other !== folder);
    return {
      name: `${folder}-imports-downwards`,
      from: { path: `^src/${folder}/` },
      to: { path: `^src/(${barred.join('|')})/` },
    };
  }),
);

const forbidden = [
  ...oneWay,
  { name: 'no-cycles', from: {}, to: { circular: true } },
  {
    name: 'no-game-imports-another',
    from: { path: '^src/games/([^/]+)/' },
    to: { path: '^src/games/', pathNot: '^src/games/$1/' },
  },
  {
    name: 'only-inputs-know-the-api-libraries',
    from: { path: '^src/(games|rosters|engine)/', pathNot: '/inputs/' },
    to: { path: 'node_modules/(type-graphql|class-validator|graphql)/' },
  },
  {
    name: 'page-and-client-use-only-the-public-api',
    from: { path: '^src/(web|client)/' },
    to: { path: '^src/', pathNot: '^src/(web|client)/' },
  },
];

module.exports = {
  forbidden: forbidden.map((rule) => ({ severity: 'error', ...rule })),
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
