import { endpoint } from '../endpoint';
import { object, text } from '../fields';
import { changed } from '../replies';

export const REPORT_LIMITS = { message: 500, stack: 4000, page: 500 } as const;

export const diagnosticsApi = {
  report: endpoint({
    method: 'POST',
    path: 'errors',
    summary: 'Write an error that happened in a browser to the server log',
    access: 'anyone',
    input: object({
      message: text(REPORT_LIMITS.message).defined(),
      stack: text(REPORT_LIMITS.stack),
      page: text(REPORT_LIMITS.page),
    }),
    output: changed,
  }),
};
