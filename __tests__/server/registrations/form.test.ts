import { dataOf, faultyFields, MINUTE, solvedCaptcha, tally, useApp } from '../../support/server';
import { registrationDesk, REPRESENTATIVE } from './scene';

const app = useApp();

afterEach(() => jest.restoreAllMocks());

describe('the fields', () => {
  test.each([
    { name: 'João', surname: "D'Ávila", phone: '+52 (55) 1234-5678' },
    { name: 'Ma. José', surname: 'Pérez-Gil', phone: '12345678' },
    { name: 'Zoe\u0308', surname: 'de la Cruz', phone: '011.4555.1234' },
  ])('$name $surname registers with the phone $phone', async (fields) => {
    const { register, requests } = await registrationDesk(app);

    expect((await register(fields)).outcome).toBe('200');
    expect(await requests()).toMatchObject([fields]);
  });

  test.each([
    ['name', 'R2D2'],
    ['surname', 'R2D2'],
    ['name', '--'],
    ['name', 'A'],
    ['name', '<b>Ana</b>'],
    ['name', 'Ana\r\nBcc'],
    ['phone', '1234567'],
    ['phone', '1'.repeat(16)],
    ['phone', '55 1234 5678 ext'],
    ['email', 'a@example.test,b@example.test'],
    ['employee_number', '00-4512'],
  ])('the %s %j is refused beside its field', async (field, value) => {
    const { send } = await registrationDesk(app);

    expect(faultyFields(await send(undefined, { [field]: value }))).toEqual([field]);
  });

  test.each([
    ['employee_login', {}, ['employee_number']],
    ['require_id_document', {}, ['id_number', 'id_type']],
    ['organization_login', { ...REPRESENTATIVE, bussiness_name: '' }, ['bussiness_name']],
  ])('with %s, %j lacks %j', async (flag, fields, missing) => {
    const { register } = await registrationDesk(app, [flag]);

    expect(faultyFields(await register(fields))).toEqual(missing);
  });

  test('a required custom field is asked for, and its answer reaches the profile', async () => {
    const { tenant, admin, register, review, personWith } = await registrationDesk(app);
    const [{ id }] = await dataOf(
      admin.post('admin/questions/custom', {
        questions: [{ name: 'Talla', type: 'text', isRequired: true }],
      }),
    );

    expect(faultyFields(await register())).toEqual([`customFields.q${id}`]);

    await dataOf(register({ customFields: [{ id, value: 'M' }] }));
    await dataOf(review('approve'));

    const person = await personWith('ximena');
    expect(await dataOf(admin.get(`customField/${tenant.id}/${person.id}`))).toMatchObject([
      { id, value: 'M' },
    ]);
  });
});

describe('a captcha', () => {
  test('is required, and nothing but a solution will do', async () => {
    const { tenant, send, requests } = await registrationDesk(app);
    const { challenge, solution } = JSON.parse(atob(await solvedCaptcha(tenant)));
    const easier = { ...challenge, parameters: { ...challenge.parameters, keyPrefix: '' } };

    expect((await send(undefined)).outcome).toBe('422 captcha_required');

    for (const payload of [
      null,
      {},
      { challenge },
      { challenge, solution: { ...solution, counter: solution.counter + 1 } },
      { challenge: easier, solution },
    ])
      expect((await send(btoa(JSON.stringify(payload)))).outcome).toBe('422 captcha_failed');

    expect((await send('%%%')).outcome).toBe('422 captcha_failed');
    expect(await requests()).toEqual([]);
  });

  test('works once, also when it is sent several times at once', async () => {
    const { tenant, send, requests } = await registrationDesk(app);
    const captcha = await solvedCaptcha(tenant);
    const sendAs = (number) => send(captcha, { email: `p${number}@example.test` });

    expect(tally(await Promise.all([1, 2, 3, 4].map(sendAs)))).toEqual({
      200: 1,
      '422 captcha_failed': 3,
    });
    expect((await sendAs(5)).outcome).toBe('422 captcha_failed');
    expect(await requests()).toHaveLength(1);
  });

  test('works only in its own tenant', async () => {
    const [here, elsewhere] = [await registrationDesk(app), await registrationDesk(app)];
    const captcha = await solvedCaptcha(here.tenant);

    expect((await elsewhere.send(captcha)).outcome).toBe('422 captcha_failed');
    expect((await here.send(captcha)).outcome).toBe('200');
  });

  test('expires after 30 minutes', async () => {
    const { tenant, send } = await registrationDesk(app);
    const captcha = await solvedCaptcha(tenant);

    // The library reads the system's clock.
    jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 31 * MINUTE);

    expect((await send(captcha)).outcome).toBe('422 captcha_failed');
  });

  test('is not spent by a form that has to be corrected', async () => {
    const { tenant, send } = await registrationDesk(app, ['require_id_document']);
    const captcha = await solvedCaptcha(tenant);

    expect((await send(captcha)).outcome).toBe('422 invalid_input');
    expect((await send(captcha, { id_type: 'DNI', id_number: '0123' })).outcome).toBe('200');
  });
});
