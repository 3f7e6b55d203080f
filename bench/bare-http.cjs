// The most that Node can serve: it waits for the request's end, and sends headers and bytes that it was given.
const { createServer } = require('node:http');

const answers = new Map(
  Object.entries(JSON.parse(process.env.ANSWERS)).map(([path, { headers, text }]) => [
    path,
    { headers, bytes: Buffer.from(text) },
  ]),
);

createServer((request, response) => {
  const { headers, bytes } = answers.get(request.url) ?? {};
  request.resume().on('end', () => response.writeHead(200, headers).end(bytes));
}).listen(process.env.PORT, process.env.HOST);
