// Apollo Server as its manual sets it up, on Umpire's own schema, input checks and engine.
const { ApolloServer } = require('@apollo/server');
const { startStandaloneServer } = require('@apollo/server/standalone');
const { schema } = require('../dist/api/schema');
const { Work } = require('../dist/engine/core/work');

startStandaloneServer(new ApolloServer({ schema }), {
  listen: { host: process.env.HOST, port: Number(process.env.PORT) },
  context: async () => ({ work: new Work() }),
});
