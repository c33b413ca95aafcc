import { adminCertificatesApi, signatoryApi } from '@contract/api/admin/certificates';
import { certificatesApi } from '@contract/api/certificates';

import { handle, handleInSteps, implement } from '../../http/route';
import { changingOne, withCount, withData } from '../../replies';
import { checkDownload } from './check';
import { downloadCertificate, previewCertificate } from './download';
import {
  issueCertificates,
  listCertificates,
  restoreCertificate,
  revokeCertificate,
} from './manage';
import { loadSignatory, removeSignatory, saveSignatory } from './signatory';

export { personalData } from './personal-data';
export { certificatesGranted, certificatesRevoked } from './events';
export { subscribers } from './subscribers';
export { issueCertificates, revokeCertificate, saveSignatory };

export const downloads = [checkDownload];

export const routes = [
  ...implement<typeof certificatesApi>({
    download: handleInSteps(certificatesApi.download, downloadCertificate),
  }),

  ...implement<typeof adminCertificatesApi>({
    list: handle(adminCertificatesApi.list, listCertificates),
    issue: handle(adminCertificatesApi.issue, withCount(issueCertificates)),
    revoke: handle(adminCertificatesApi.revoke, withCount(revokeCertificate)),
    restore: handle(adminCertificatesApi.restore, withCount(restoreCertificate)),
  }),

  ...implement<typeof signatoryApi>({
    get: handle(signatoryApi.get, withData(loadSignatory)),

    save: handleInSteps(signatoryApi.save, changingOne(saveSignatory)),

    remove: handle(signatoryApi.remove, withCount(removeSignatory)),
    preview: handleInSteps(signatoryApi.preview, previewCertificate),
  }),
];
