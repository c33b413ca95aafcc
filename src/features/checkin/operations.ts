import { download } from '@/store/download';
import { operation } from '@/store/operation';
import { checkinApi, shiftMessagesApi } from '@contract/api/checkin';

export const findCandidates = operation('checkin/candidates', checkinApi.candidates);
export const exportRoll = download('checkin/export', checkinApi.export);
export const messageShift = operation('checkin/message', shiftMessagesApi.send, {
  stales: ['outreach'],
});
