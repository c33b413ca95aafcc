import { once } from 'node:events';
import { request } from 'node:http';

import { MAX_CONTRACT_BYTES } from '@contract/rules/agreements';

import { dataOf, pngOf, useApp } from '../../support/server';
import { PDF } from '../../support/server/guides';
import { inboxOf, kindsOf, withdraw } from '../../support/server/participation';
import { follow, rowOf, sceneIn, see, storedFiles, upload } from './scene';

const app = useApp();

const NAME = 'Convenio de colaboración (firmado) ñ.PDF';
const SECOND = Buffer.concat([PDF, Buffer.from('\n% segunda firma\n')]);

describe('a signed contract', () => {
  test('comes back byte for byte, under the name and date that it came with', async () => {
    const { volunteer, representative, id } = await sceneIn(app);
    await dataOf(upload(volunteer, id, PDF, NAME, { last_modified: '2026-01-05T10:00:00Z' }));

    const { file, upload_status } = await rowOf(representative, id);

    expect(upload_status).toBe('uploaded');
    expect(file).toMatchObject({
      name: NAME,
      type: 'application/pdf',
      last_modified: '2026-01-05T10:00:00.000Z',
    });

    for (const { bytes, headers } of [
      await see(representative, id),
      await follow(volunteer, file.url),
    ]) {
      expect(bytes.equals(PDF)).toBe(true);
      expect(decodeURIComponent(headers['content-disposition'].split("''")[1])).toBe(NAME);
    }
  });

  test('keeps no name that could disguise it', async () => {
    const { volunteer, id } = await sceneIn(app);

    expect((await dataOf(upload(volunteer, id, PDF, 'firma\u202efdp.exe'))).file.name).toBe(
      'firmafdp.exe.pdf',
    );
  });

  test('that is refused says why, and leaves the earlier one and no stray file', async () => {
    const { tenant, volunteer, id } = await sceneIn(app);
    await dataOf(upload(volunteer, id));
    const before = storedFiles(tenant);

    const refusals = [
      [await (await pngOf(40, 40)).bytes(), '422 contract_not_pdf', /no es un PDF/],
      [Buffer.alloc(0), '422 file_empty', /vacío/],
      [PDF.subarray(0, PDF.length / 2), '422 contract_cut_short', /incompleto/],
      [Buffer.concat([PDF], MAX_CONTRACT_BYTES + 1), '413 file_too_large', /20 MB/],
    ];

    for (const [bytes, outcome, cause] of refusals) {
      expect(await upload(volunteer, id, bytes, 'foto.pdf')).toMatchObject({
        outcome,
        body: { errors: { file: [expect.stringMatching(cause)] } },
      });
    }

    expect((await see(volunteer, id)).bytes.equals(PDF)).toBe(true);
    expect([before.length, storedFiles(tenant)]).toEqual([1, before]);
  });

  test('whose connection breaks leaves the earlier one and no stray file', async () => {
    const { tenant, volunteer, id } = await sceneIn(app);
    await dataOf(upload(volunteer, id));
    const before = storedFiles(tenant);

    const address = await app.server.listen({ host: '127.0.0.1', port: 0 });
    const arrival = once(app.server.server, 'request');

    const sending = request(`${address}/api/contractUpload/volunteeringId/${id}`, {
      method: 'POST',
      headers: {
        authorization: `Bearer ${await app.accessToken()}`,
        cookie: String(new URLSearchParams(volunteer.cookies)),
        'entity-id': tenant.id,
        'content-type': 'multipart/form-data; boundary=x',
      },
    }).on('error', () => {});

    // A whole PDF, so that nothing but the broken connection is wrong with it.
    sending.write('--x\r\nContent-Disposition: form-data; name="file"; filename="a.pdf"\r\n\r\n');
    sending.write(SECOND);

    const [, response] = await arrival;
    await rowOf(volunteer, id);
    sending.destroy();
    await once(response, 'close');

    expect((await rowOf(volunteer, id)).versions).toHaveLength(1);
    expect((await see(volunteer, id)).bytes.equals(PDF)).toBe(true);
    expect(storedFiles(tenant)).toEqual(before);
  });

  test('is rejected with a reason, replaced and approved, and each side hears of it', async () => {
    const { tenant, admin, volunteer, representative, id } = await sceneIn(app);

    const first = (await dataOf(upload(volunteer, id))).file;
    expect((await dataOf(admin.get('admin/overview'))).contracts).toBe(1);
    await dataOf(admin.post(`admin/contracts/${first.id}/reject`, { reason: 'Falta una firma' }));

    const second = (await dataOf(upload(representative, id, SECOND))).file;
    expect((await admin.post(`admin/contracts/${first.id}/approve`)).outcome).toBe(
      '409 contract_replaced',
    );
    await dataOf(admin.post(`admin/contracts/${second.id}/approve`));

    expect(await rowOf(volunteer, id)).toMatchObject({
      upload_status: 'approved',
      versions: [{ state: 'approved' }, { state: 'rejected', reason: 'Falta una firma' }],
    });
    expect((await follow(volunteer, first.url)).bytes.equals(PDF)).toBe(true);
    expect((await see(volunteer, id)).bytes.equals(SECOND)).toBe(true);
    expect((await upload(volunteer, id)).outcome).toBe('409 contract_approved');

    expect((await inboxOf(tenant, volunteer)).data.slice(0, 4)).toMatchObject([
      { kind: 'contractApproved', url: `/agreements?volunteering_id=${id}` },
      { kind: 'contractUploaded' },
      { kind: 'contractRejected', quote: 'Falta una firma' },
      { kind: 'contractDue', url: `/agreements?volunteering_id=${id}` },
    ]);
    expect(await kindsOf(tenant, representative)).toEqual([
      'contractApproved',
      'contractRejected',
      'contractUploaded',
    ]);
    expect((await inboxOf(tenant, admin)).data[0]).toMatchObject({
      title: 'Llegó el contrato de Iñaki Ceiba para «Reforestación»',
      url: `/management?volunteering_id=${id}`,
    });
  });

  test('is not reviewed by the admin whose contract it is', async () => {
    const { tenant, admin, activity } = await sceneIn(app);
    const { file } = await dataOf(upload(admin, await tenant.seat(admin, activity)));

    expect((await admin.post(`admin/contracts/${file.id}/approve`)).outcome).toBe(
      '403 own_contract',
    );
  });

  test('belongs to the volunteer, and once deleted leaves no file and no news', async () => {
    const { tenant, admin, volunteer, representative, id } = await sceneIn(app);
    const { file } = await dataOf(upload(representative, id));

    expect(await tenant.rows('files')).toMatchObject([{ owner_id: volunteer.id }]);

    await dataOf(admin.delete(`admin/contracts/${file.id}`));
    await tenant.mail();

    expect((await see(volunteer, id)).outcome).toBe('404 no_signed_contract');
    expect(await kindsOf(tenant, admin)).toEqual([]);
    expect(storedFiles(tenant)).toEqual([]);
  });

  test('stays readable after a withdrawal, which ends all changes', async () => {
    const { volunteer, representative, activity, id } = await sceneIn(app);
    await dataOf(upload(volunteer, id));
    await dataOf(withdraw(volunteer, activity));

    expect((await see(representative, id)).status).toBe(200);
    expect((await upload(volunteer, id)).outcome).toBe('409 agreement_over');
    expect(
      (await representative.post(`admin/volunteerings/${id}/tasks`, { title: 'Regar' })).outcome,
    ).toBe('409 agreement_over');
  });

  test('keeps its activity with its organization', async () => {
    const { tenant, admin, volunteer, activity, id } = await sceneIn(app);
    await dataOf(upload(volunteer, id));

    const { body } = await admin.patch(`admin/activities/${activity.id}`, {
      organization_id: await tenant.organization([], 'Otra'),
    });

    expect(body.errors).toEqual({ organization_id: [expect.stringMatching(/Ya hay contratos/)] });
  });
});
