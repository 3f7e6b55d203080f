const swc = {
  jsc: {
    target: 'es2022',
    parser: { syntax: 'typescript', decorators: true },
    transform: { legacyDecorator: true, useDefineForClassFields: false },
  },
};

module.exports = {
  roots: ['<rootDir>/test', '<rootDir>/src'],
  testMatch: ['**/*.test.ts'],
  testTimeout: 60_000,
  // Many tests wait on servers and browsers, so no core is kept free. A worker that has grown slow is replaced.
  maxWorkers: '100%',
  workerIdleMemoryLimit: '1GB',
  // Globals are slow to reach from inside jest's sandbox, and graphql-js and the engine reach these in their inner loops.
  sandboxInjectedGlobals: ['Array', 'Map', 'Math', 'Number', 'Object', 'Reflect', 'Set', 'String', 'Symbol'],
  setupFiles: ['<rootDir>/test/support/seed.ts'],
  transform: { '\\.[jt]s$': ['@swc/jest', swc] },
  // clipper2-ts is an ES module, which Node can require and jest cannot.
  transformIgnorePatterns: ['/node_modules/(?!clipper2-ts/)', '<rootDir>/dist/'],
};
