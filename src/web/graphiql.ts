import { EXAMPLE_QUERIES } from './example-queries';

// GraphiQL and React come as their makers' own bundles, which put these on the window.
declare const React: { createElement(type: unknown, props: object): unknown };
declare const ReactDOM: { createRoot(container: Element | null): { render(element: unknown): void } };
declare const GraphiQL: { createFetcher(options: object): unknown };

ReactDOM.createRoot(document.getElementById('graphiql')).render(
  React.createElement(GraphiQL, {
    fetcher: GraphiQL.createFetcher({ url: '/graphql', enableIncrementalDelivery: false }),
    defaultTabs: EXAMPLE_QUERIES.map((query) => ({ query })),
  }),
);
