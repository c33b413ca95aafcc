import { operation } from '@/store/operation';
import type { Area } from '@/store/requests';
import { adminCatalogsApi } from '@contract/api/admin/catalogs';
import { adminProfilesApi } from '@contract/api/admin/profiles';
import { adminQuestionsApi } from '@contract/api/admin/questions';

const stales: Area[] = ['catalogs'];

export const listItems = operation('catalogs/managed', adminCatalogsApi.list);
export const createItem = operation('catalogs/create', adminCatalogsApi.create, { stales });
export const updateItem = operation('catalogs/update', adminCatalogsApi.update, { stales });
export const removeItem = operation('catalogs/remove', adminCatalogsApi.remove, { stales });

export const listQuestions = operation('questions/managed', adminQuestionsApi.list);
export const saveQuestions = operation('questions/save', adminQuestionsApi.save);

export const scoreSkill = operation('profile/score', adminProfilesApi.scoreSkill, {
  stales: ['profile'],
});
export const saveManagedFields = operation(
  'profile/saveManaged',
  adminProfilesApi.saveManagedFields,
  { stales: ['profile'] },
);
