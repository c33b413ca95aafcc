import { operation } from '@/store/operation';
import { adminMailApi } from '@contract/api/admin/mail';

export const listMail = operation('mail/list', adminMailApi.list);
export const resendMail = operation('mail/resend', adminMailApi.resend, {
  stales: ['mail', 'overview'],
});
