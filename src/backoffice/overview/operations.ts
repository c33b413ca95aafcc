import { operation } from '@/store/operation';
import { adminOverviewApi } from '@contract/api/admin/overview';

export const countWaiting = operation('overview/waiting', adminOverviewApi.waiting);
