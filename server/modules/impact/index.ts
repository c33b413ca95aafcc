import { adminImpactApi } from '@contract/api/admin/impact';
import { impactApi } from '@contract/api/impact';

import { handle, handleInSteps, implement } from '../../http/route';
import { changingOne, withData } from '../../replies';
import { listTexts, removeImage, removeText, saveText, setImage, showPage } from './content';
import { showYear } from './year';

export { personalData } from './personal-data';
export { saveText as saveImpactText };

export const routes = [
  ...implement<typeof impactApi>({
    page: handle(impactApi.page, withData(showPage)),
    year: handle(impactApi.year, async (tx, _, input) => ({
      data: await showYear(tx, input['filter[year]']),
    })),
  }),

  ...implement<typeof adminImpactApi>({
    list: handle(adminImpactApi.list, withData(listTexts)),
    save: handle(adminImpactApi.save, changingOne(saveText)),
    remove: handle(adminImpactApi.remove, changingOne(removeText)),
    setImage: handleInSteps(adminImpactApi.setImage, changingOne(setImage)),
    removeImage: handle(adminImpactApi.removeImage, changingOne(removeImage)),
  }),
];
