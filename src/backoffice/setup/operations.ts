import { operation } from '@/store/operation';
import { adminSetupApi } from '@contract/api/admin/setup';

export const readSteps = operation('setup/steps', adminSetupApi.steps);
