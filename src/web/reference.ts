declare const SwaggerUIBundle: (options: object) => void;

// No validator: its badge would be fetched from another host.
SwaggerUIBundle({
  url: '/v1/openapi.json',
  dom_id: '#reference',
  validatorUrl: null,
  deepLinking: true,
  defaultModelsExpandDepth: 0,
});
