import { operation } from '@/store/operation';
import type { Area } from '@/store/requests';
import { familiesApi as api } from '@contract/api/families';

/** Seats change with the party. */
const stales: Area[] = ['families', 'activities', 'applications', 'shifts'];

export const listFamily = operation('families/list', api.list);
export const addChild = operation('families/addChild', api.addChild, { stales: ['families'] });
export const editChild = operation('families/editChild', api.editChild, { stales: ['families'] });
export const removeChild = operation('families/removeChild', api.removeChild, { stales });
export const bringFamily = operation('families/bring', api.bring, { stales });
export const takeOut = operation('families/takeOut', api.takeOut, { stales });
