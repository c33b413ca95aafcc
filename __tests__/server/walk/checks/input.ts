import fc from 'fast-check';

import { carriesBody, pathParameters } from '@contract/endpoint';
import { inputReader } from '@server/http/input';

import { faultyFields, requestFor } from '../../../support/server';
import { languages } from '../arbitraries';
import { badFieldsOf, spoil } from '../bad-values';
import { fieldsOf } from '../inputs';
import { forGenerated } from '../rounds';
import type { Check } from '../stop';

/** What the gate would be handed, had the input come over HTTP. */
function partsOf(endpoint, input) {
  const { query = {}, payload } = requestFor(endpoint, input);
  const params = Object.fromEntries(
    pathParameters(endpoint.path).map((name) => [name, String(input[name])]),
  );

  if (!(payload instanceof FormData)) return { params, query, body: payload };

  const { [endpoint.upload.field]: file, ...body } = Object.fromEntries(payload);

  return { params, query, body, file };
}

function refusalBy(read, parts) {
  try {
    read(parts);
  } catch (refusal) {
    return refusal;
  }
}

export const INPUT_CHECKS: Check[] = [
  {
    // There are thousands in all, so they go straight to the gate's reader.
    name: 'names the field that holds each bad value',
    run({ endpoint, input }) {
      const read = inputReader(endpoint);

      const unnamed = badFieldsOf(endpoint).filter(({ field, value }) => {
        const refusal = refusalBy(read, partsOf(endpoint, spoil(endpoint, input, field, value)));

        return (
          refusal?.reason?.code !== 'invalid_input' ||
          !Object.keys(refusal.problems).some((name) => name.startsWith(field))
        );
      });

      expect(unnamed).toEqual([]);
    },
  },
  {
    name: 'names the field that holds a bad value over HTTP, in any language',
    run({ endpoint, admin, input, call }) {
      const requests = fc.tuple(fc.constantFrom(...badFieldsOf(endpoint)), languages);
      const cases = 1 + Math.floor(fieldsOf(endpoint).length / 2);

      return forGenerated(requests, cases, async ([{ field, value }, lang]) => {
        const reply = await call(admin.with({ lang }), spoil(endpoint, input, field, value));

        expect(reply.outcome).toBe('422 invalid_input');
        expect(faultyFields(reply).filter((name) => name.startsWith(field))).not.toEqual([]);
      });
    },
  },
  {
    name: 'says why it cannot read a body',
    appliesTo: carriesBody,
    async run({ endpoint, admin, input }) {
      const outcomeOf = async (payload: string, type = 'application/json') =>
        (
          await admin.send({
            ...requestFor(endpoint, input),
            payload,
            headers: { 'content-type': type },
          })
        ).outcome;

      expect(await outcomeOf('{"title": ')).toBe('422 malformed_json');
      expect(await outcomeOf('[]')).toBe('422 body_not_object');
      expect(await outcomeOf('null')).toBe('422 body_not_object');
      expect(await outcomeOf('a=1', 'application/x-www-form-urlencoded')).toBe('422 body_not_json');
      expect(await outcomeOf(`{"text": "${'x'.repeat(300_000)}"}`)).toBe('413 body_too_large');
    },
  },
  {
    name: 'sorts in each way that it offers',
    appliesTo: ({ input }) => 'sort' in input.fields,
    async run({ endpoint, admin, input, call }) {
      for (const sort of Object.fromEntries(fieldsOf(endpoint)).sort.enum) {
        const { outcome } = await call(admin, { ...input, sort });

        expect({ sort, outcome }).toEqual({ sort, outcome: '200' });
      }
    },
  },
];
