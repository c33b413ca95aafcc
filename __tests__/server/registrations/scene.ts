import { dataOf, solvedCaptcha } from '../../support/server';

export const APPLICANT = { email: 'ximena@example.test', name: 'Ximena', surname: 'Ríos' };

export const REPRESENTATIVE = {
  user_type: 'initiative-manager',
  bussiness_name: 'Comedor Buen Día',
};

/** A tenant with these flags, and the calls by which people register there and are reviewed. */
export async function registrationDesk(app, flags = []) {
  const tenant = await app.tenant({ flags });
  const admin = await tenant.member('admin');

  const send = (captcha, fields = {}) =>
    tenant
      .visitor()
      .with({ captcha })
      .post('sendMailRegister', { ...APPLICANT, ...fields });
  const requests = () => dataOf(admin.get('admin/registrations'));

  return {
    tenant,
    admin,
    send,
    requests,
    register: async (fields = {}) => send(await solvedCaptcha(tenant), fields),
    /** Approves or rejects the given requests, or else all of them. */
    review: async (verdict, chosen?) =>
      admin.post(`admin/registrations/${verdict}`, {
        ids: (chosen ?? (await requests())).map(({ id }) => id),
      }),
    /** Someone whom the tenant knows, and who has no account yet. */
    list: (traits) => tenant.person('user', { email: null, password_hash: null, ...traits }),
    personWith: async (search) => {
      const [row] = await dataOf(admin.get('admin/people', { 'filter[search]': search }));

      return row && dataOf(admin.get(`admin/people/${row.id}`));
    },
  };
}
