import { readdirSync } from 'node:fs';

import type { Endpoint } from '@contract/endpoint';
import { packagePath } from '@server/paths';

const isEndpoint = (value) =>
  typeof value?.path === 'string' && 'method' in value && 'input' in value;

function endpointsIn(file: string): Endpoint[] {
  return Object.values(jest.requireActual(packagePath('contract', 'api', file)))
    .flatMap((exported) => (isEndpoint(exported) ? [exported] : Object.values(exported ?? {})))
    .filter(isEndpoint);
}

/** Every endpoint in `contract/api`, found by reading the folder, so that a new one cannot be left out. */
export const ENDPOINTS: Endpoint[] = [
  ...new Set(
    readdirSync(packagePath('contract', 'api'), { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.ts'))
      .sort()
      .flatMap(endpointsIn),
  ),
];

export const nameOf = ({ method, path }: Endpoint) => `${method} ${path}`;

/** Rows for `test.each`, named by method and path. */
export const endpointsWhere = (holds: (endpoint: Endpoint) => unknown = () => true) =>
  ENDPOINTS.filter(holds).map((endpoint) => [nameOf(endpoint), endpoint]);
