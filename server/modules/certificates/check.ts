import { certificateCheck, type CertificateVerdict } from '@contract/certificate-check';
import { readCode } from '@contract/rules/codes';
import { fullName } from '@contract/text';

import type { Tx } from '../../db/tx';
import type { Download } from '../../http/route';
import { throttle } from '../throttle';
import { selectCertificates, shownHours } from './queries';

async function verdictOn(tx: Tx, typed: string): Promise<CertificateVerdict> {
  const code = readCode(typed);
  const row = code
    ? await selectCertificates(tx).where('code', '=', code).executeTakeFirst()
    : undefined;

  if (row?.state !== 'valid') return { state: row?.state ?? 'unknown', certificate: null };

  // No schema filters this reply, so each field that the public may see is named.
  return {
    state: row.state,
    certificate: {
      name: fullName(row),
      activity: row.title,
      is_for_course: row.is_for_course,
      date: row.day,
      hours: shownHours(tx, row.minutes),
    },
  };
}

export const checkDownload: Download = {
  path: certificateCheck.path,
  summary: certificateCheck.summary,
  types: ['application/json'],
  output: certificateCheck.output,

  async serve(call, { code = '' }) {
    await throttle(call, 'addressCertificate');

    const data = await call.transact((tx) => verdictOn(tx, code));

    return {
      body: Buffer.from(JSON.stringify({ data })),
      type: 'application/json; charset=utf-8',
      isPublic: false,
    };
  },
};
