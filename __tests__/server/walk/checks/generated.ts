import fc from 'fast-check';

import { carriesBody, HEADERS, pathParameters } from '@contract/endpoint';

import { nameOf } from '../../../support/server/endpoints';
import { changeFile, fileChanges, headerValues, languages, valuesOf } from '../arbitraries';
import { spoil } from '../bad-values';
import { idFields } from '../inputs';
import { forGenerated } from '../rounds';
import { CALLED_BY_THE_SERVER } from '../samples';
import { stage } from '../stage';
import type { Check, Stop } from '../stop';

/** How far the valid requests got, over the whole walk. */
export const reach = {
  sent: 0,
  succeeded: 0,
  notFound: 0,
  fields: new Set<string>(),
  /** Those that held a generated value in a request that succeeded. */
  acceptedFields: new Set<string>(),
};

const freeFields = (endpoint) =>
  Object.keys(endpoint.input.fields).filter((field) => !CALLED_BY_THE_SERVER.includes(field));

const valueFields = (endpoint) =>
  freeFields(endpoint).filter((field) => !idFields(endpoint).includes(field));

/** Drawing a file is slow, and its filters are those of a list that gets its full share. */
const casesFor = (endpoint) => (endpoint.produces ? 1 : 1 + valueFields(endpoint).length);

/** An address holds only text, and its path drops an empty part and steps back at dots. */
function canTravel(endpoint, field, value) {
  const isInPath = pathParameters(endpoint.path).includes(field);

  if (typeof value === 'object') return !isInPath && carriesBody(endpoint);

  return !isInPath || (String(value).isWellFormed() && !/^\.{0,2}$/.test(value));
}

/** Ids go on naming the staged records, though one may be left out or repeated. */
function changesTo(endpoint, field) {
  if (field === endpoint.upload?.field) return fileChanges.map((file) => ({ field, file }));
  if (idFields(endpoint).includes(field))
    return fc.constantFrom({ field, value: undefined }, { field, isRepeated: true });

  return valuesOf(endpoint.input.fields[field]).map((value) => ({ field, value }));
}

function valueAfter(staged, { file, isRepeated, value }) {
  if (file) return changeFile(staged, file);
  if (isRepeated) return Array.isArray(staged) ? [...staged, ...staged] : staged;

  return value;
}

/** The staged input, with each of the changes after which the contract still accepts it. */
function withChanges({ endpoint, input }: Stop, changes) {
  return changes.reduce((current, { field, ...change }) => {
    const changed = { ...current, [field]: valueAfter(input[field], change) };
    const isValid =
      canTravel(endpoint, field, changed[field]) &&
      endpoint.input.isValidSync(changed, { disableStackTrace: true });

    return isValid ? changed : current;
  }, input);
}

async function sendValid(stop: Stop, { changes, lang }) {
  const { app, endpoint, admin } = stop;
  const input = withChanges(stop, changes);
  const generated = valueFields(endpoint).filter((field) => input[field] !== stop.input[field]);

  const reply = await stop.call(admin.with({ lang }), input);

  // Being refused the second time is worth a call too, but the new values must get their turn.
  if (reply.status !== 200 && stop.isSpent && generated.length > 0) {
    Object.assign(stop, await stage(app, endpoint), { isSpent: false });

    return sendValid(stop, { changes, lang });
  }

  stop.isSpent ||= reply.status === 200 && endpoint.method !== 'GET';

  return { reply, generated };
}

function count(endpoint, { reply, generated }) {
  if (generated.length === 0) return;

  reach.sent += 1;
  if (reply.status === 404) reach.notFound += 1;
  if (reply.status !== 200) return;

  reach.succeeded += 1;
  for (const field of generated) reach.acceptedFields.add(`${nameOf(endpoint)} ${field}`);
}

const validCheck: Check = {
  name: 'answers generated valid requests as the document says',
  run(stop) {
    const { endpoint } = stop;
    for (const field of valueFields(endpoint)) reach.fields.add(`${nameOf(endpoint)} ${field}`);

    const changes = fc
      .tuple(...freeFields(endpoint).map((field) => changesTo(endpoint, field)))
      .chain((all) =>
        fc.shuffledSubarray(all, {
          minLength: Math.min(all.length, 1),
          maxLength: Math.min(all.length, 6),
        }),
      );

    return forGenerated(fc.record({ changes, lang: languages }), casesFor(endpoint), async (plan) =>
      count(endpoint, await sendValid(stop, plan)),
    );
  },
};

const junkCheck: Check = {
  name: 'answers generated junk as the document says',
  run({ endpoint, admin, input, call }) {
    const junkFields = freeFields(endpoint).map((field) =>
      fc
        .option(valuesOf(endpoint.input.fields[field], { isWild: true }), { nil: undefined })
        .filter((value) => canTravel(endpoint, field, value))
        .map((value) => ({ sent: spoil(endpoint, input, field, value) })),
    );

    const junkHeader = fc
      .tuple(fc.constantFrom(...Object.values(HEADERS)), headerValues)
      .map(([name, value]) => ({ headers: { [name]: value } }));

    return forGenerated(
      fc.oneof(junkHeader, ...junkFields),
      Math.ceil(casesFor(endpoint) / 2),
      async ({ sent = input, headers = {} }) => void (await call(admin.with(headers), sent)),
    );
  },
};

export const GENERATED_CHECKS = [validCheck, junkCheck];
