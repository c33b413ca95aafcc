import { accountsFeature } from '@/features/accounts/model';
import { privacyFeature } from '@/features/privacy/model';

export { NoticeReminder as default } from '@/features/privacy/ui';

export const features = [privacyFeature, accountsFeature];
