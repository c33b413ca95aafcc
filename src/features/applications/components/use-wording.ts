import { useFlag } from '@/store/hooks';

/** Some tenants speak of enrolling instead of applying. This picks the set of messages. */
export const useApplyWording = () => (useFlag('enrol_wording') ? 'enrol' : 'apply');
