import type { FastifyReply, FastifyRequest } from 'fastify';

import type { RefusalBody } from '@contract/endpoint';
import { problem } from '@contract/problems';

import { isDiskFull, Outage } from '../outage';
import { conflict, Refusal, tooLarge, unavailable, unprocessable } from '../refusal';
import { errorCodeOf } from '../start-error';
import { wordProblem } from '../words';
import { localeOf } from './headers';

export const MAX_BODY_BYTES = 256 * 1024;

const RETRY_SECONDS = 5;

const UNIQUE_VIOLATION = '23505';
const DEADLOCK = '40P01';

/** What Fastify or the database rejects, in the API's own terms. */
function refusalOf(error: unknown): Refusal | undefined {
  if (error instanceof Refusal) return error;
  if (error instanceof Outage) return unavailable(`${error.part}_away`);
  if (isDiskFull(error)) return unavailable('disk_full');

  switch (errorCodeOf(error)) {
    case 'FST_ERR_CTP_BODY_TOO_LARGE':
      return tooLarge('body_too_large', { max: MAX_BODY_BYTES / 1024 });
    case 'FST_ERR_CTP_INVALID_MEDIA_TYPE':
      return unprocessable('body_not_json');
    case 'FST_ERR_CTP_INVALID_JSON_BODY':
    case 'FST_ERR_CTP_INVALID_CONTENT_LENGTH':
      return unprocessable('malformed_json');
    // Two requests raced past the same check, and a constraint or the deadlock detector parted them.
    case UNIQUE_VIOLATION:
    case DEADLOCK:
      return conflict('raced');
    case 'FST_ERR_BAD_URL':
    case 'FST_ERR_MAX_PARAM_LENGTH':
      return unprocessable('malformed_address');
  }

  const status = error instanceof Error && 'statusCode' in error ? Number(error.statusCode) : 500;

  return status < 500 ? new Refusal(status, problem('bad_request')) : undefined;
}

export function sendRefusal(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const refusal = refusalOf(error) ?? new Refusal(500, problem('server_error'));
  if (refusal.status >= 500 && refusal !== error)
    request.log.error({ err: error }, 'request failed');

  const locale = localeOf(request, request.tenant ?? null);
  const problems = Object.entries(refusal.problems);

  const body: RefusalBody = {
    message: wordProblem(locale, refusal.reason),
    code: refusal.reason.code,
    errors: Object.fromEntries(
      problems.map(([field, each]) => [field, [wordProblem(locale, each)]]),
    ),
  };

  if (refusal.status === 429) reply.header('retry-after', refusal.reason.values?.seconds);
  if (refusal.status === 503) reply.header('retry-after', RETRY_SECONDS);

  reply.status(refusal.status).send(body);
}
