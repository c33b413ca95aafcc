import { ROLES } from '@contract/permissions';

import { requestFor } from '../../../support/server';
import { nameOf } from '../../../support/server/endpoints';
import { idFields, isBackOffice, personFields } from '../inputs';
import { MANAGERS, OPEN_TO_VISITORS } from '../samples';
import { COMPLETE_PROFILE, foreignValue } from '../stage';
import type { Check } from '../stop';

const managersOf = ({ path }) => MANAGERS.find(([paths]) => paths.test(path))?.[1] ?? [];

const namesManagedRecord = (endpoint) =>
  managersOf(endpoint).length > 0 &&
  idFields(endpoint).some((field) => /^(ids?|filter\[activity_id])$/.test(field));

export const ACCESS_CHECKS: Check[] = [
  {
    name: 'needs a token, and refuses a User-Id that is someone else’s',
    async run({ tenant, admin, input, call }) {
      const other = await tenant.person();
      const outcomeWith = async (headers) => (await call(admin.with(headers), input)).outcome;

      expect(await outcomeWith({ authorization: undefined })).toBe('401 token_invalid');
      expect(await outcomeWith({ 'user-id': other.id })).toBe('403 not_you');
    },
  },
  {
    name: 'refuses a visitor, and a session from another tenant',
    appliesTo: (endpoint) => !OPEN_TO_VISITORS.includes(nameOf(endpoint)),
    async run({ tenant, admin, input, elsewhere, call }) {
      for (const client of [
        tenant.visitor(),
        tenant.visitor().with({ 'user-id': admin.id }),
        elsewhere.caller.with({ 'entity-id': tenant.id }),
      ]) {
        expect((await call(client, input)).outcome).toBe('401 unauthenticated');
      }
    },
  },
  {
    // An admin's turn is the call that succeeds.
    name: 'admits only the roles that manage it',
    appliesTo: isBackOffice,
    async run({ endpoint, input, elsewhere, call }) {
      const admitted = [];

      for (const member of elsewhere.members.filter(({ role }) => role !== 'admin')) {
        if ((await call(member, input)).outcome !== '403 forbidden') admitted.push(member.role);
      }

      expect(admitted).toEqual(managersOf(endpoint));
    },
  },
  {
    name: 'refuses a manager of other activities',
    appliesTo: namesManagedRecord,
    async run({ endpoint, tenant, input, call }) {
      for (const role of managersOf(endpoint)) {
        const manager = await tenant.member(role);
        await tenant.organization([manager]);
        await tenant.activity({}, manager);

        expect((await call(manager, input)).outcome).toBe('403 not_managed');
      }
    },
  },
  {
    name: 'does not find another tenant’s ids',
    appliesTo: (endpoint) => idFields(endpoint).length > 0,
    async run({ app, endpoint, admin, input, call }) {
      for (const field of idFields(endpoint)) {
        const foreign = await foreignValue(app, endpoint, field);
        const { outcome } = await call(admin, { ...input, [field]: foreign });

        // Where nobody may act for another, the claim is refused before anyone is looked up.
        const expected = personFields(endpoint).includes(field)
          ? /^(404 not_found|403 not_you)$/
          : /^404 not_found$/;

        expect({ field, outcome }).toEqual({ field, outcome: expect.stringMatching(expected) });
      }
    },
  },
  {
    name: 'refuses someone else’s id in its path, query or body',
    appliesTo: (endpoint) => !isBackOffice(endpoint) && personFields(endpoint).length > 0,
    async run({ endpoint, tenant, admin, input, call }) {
      for (const role of ROLES.filter((each) => each !== 'admin')) {
        const caller = await tenant.member(role, COMPLETE_PROFILE);
        const own = Object.fromEntries(personFields(endpoint).map((field) => [field, caller.id]));

        for (const field of personFields(endpoint)) {
          const { outcome } = await call(caller, { ...input, ...own, [field]: admin.id });

          expect({ role, field, outcome }).toEqual({
            role,
            field,
            outcome: expect.stringMatching(/^403 (not_you|forbidden)$/),
          });
        }
      }
    },
  },
  {
    name: 'does nothing on HEAD',
    appliesTo: ({ method }) => method === 'GET',
    async run({ app, endpoint, admin, input }) {
      const head = () => admin.send({ ...requestFor(endpoint, input), method: 'HEAD' });

      expect(await app.statementsOf(head)).toEqual([]);
      expect((await head()).status).toBe(404);
    },
  },
];
