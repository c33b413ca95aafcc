import { operation } from '@/store/operation';
import { directoryApi } from '@contract/api/profile';

export const listContacts = operation('profile/contacts', directoryApi.admins);
