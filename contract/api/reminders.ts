import { endpoint } from '../endpoint';
import { linkToken, object } from '../fields';
import { changed, out, rowsOf } from '../replies';

export const remindersApi = {
  seat: endpoint({
    method: 'GET',
    path: 'reminder/seat',
    summary: 'The seat that a reminder’s link is about. Asking changes nothing',
    access: 'anyone',
    input: object({ token: linkToken() }),
    output: object({
      data: object({
        title: out.string,
        starts_at: out.instant.nullable(),
        /** The first names of the family whose seats go with it. */
        party: rowsOf(out.string),
      }),
    }),
  }),

  giveUp: endpoint({
    method: 'POST',
    path: 'reminder/give-up',
    summary: 'Give a seat up, with the link that its reminder carried',
    access: 'anyone',
    input: object({ token: linkToken() }),
    output: changed,
  }),
};
