/** The baseline: `node:http` repeating the answers that it got from the origin and address in its arguments. */
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type Encoding, visit } from '../visit.ts';

/** Node writes these itself. */
const PER_CONNECTION = /^(date|connection|keep-alive|transfer-encoding)$/i;

const [origin = '', address = ''] = process.argv.slice(2);

async function copy(encoding: Encoding) {
  const { headers, body } = await visit(origin, address, encoding);
  return { body, headers: headers.filter((_, index) => !PER_CONNECTION.test(headers[index - (index % 2)] ?? '')) };
}

const plain = await copy('identity');
const gzipped = await copy('gzip');

const server = createServer({ keepAliveTimeout: 100_000 }, (request, response) => {
  const { headers, body } = request.headers['accept-encoding'] === 'gzip' ? gzipped : plain;
  response.writeHead(200, headers).end(body);
});
server.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}`));
