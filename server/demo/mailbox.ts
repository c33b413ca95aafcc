import type { FastifyInstance } from 'fastify';

import { languageTag, matchLocale } from '@contract/locales';
import { spokenLocales } from '@contract/tenant';

import { escapeHtml } from '../html';
import { dispositionOf } from '../http/attachment';
import { type KeptMessage, readLatestMail } from '../mail/folder';
import { found } from '../refusal';
import { wordsFor } from '../words';

const SHOWN = 300;
const PATH = '/demo/mailbox';

const STYLE = `
body { margin: 0; background: #faf8f5; color: #1f1b18; font: 16px/1.5 system-ui, sans-serif }
main { max-width: 44rem; margin: auto; padding: 1rem 1rem 3rem }
article { margin-top: 1rem; padding: 1.25rem; border: 1px solid #e8e3dc; border-radius: 1rem; background: #fff }
h2 { margin: 0; font-size: 1.125rem } small { color: #5f5852 } a { color: #0f5f59 }
pre { margin: 1rem 0; font: inherit; white-space: pre-wrap } pre, small { overflow-wrap: anywhere }`;

function renderMessage(
  { id, date, from, to, subject, text, attachments = [] }: KeptMessage,
  language: string,
  htmlLabel: string,
): string {
  const when = new Intl.DateTimeFormat(language, {
    dateStyle: 'medium',
    // With its zone, which is the server's: one mailbox serves every tenant.
    timeStyle: 'long',
  }).format(new Date(date));
  const linked = escapeHtml(text).replace(
    /^https?:\/\/\S+$/gm,
    (url) => `<a href="${url}">${url}</a>`,
  );

  const files = attachments.map(
    ({ filename }, index) => ` · <a href="${PATH}/${id}/${index}">${escapeHtml(filename)}</a>`,
  );

  return `<article><h2>${escapeHtml(subject)}</h2>
<small>${escapeHtml(`${from.name} → ${to.name} <${to.address}> · ${when}`)}</small>
<pre>${linked}</pre><a href="${PATH}/${id}">${escapeHtml(htmlLabel)}</a>${files.join('')}</article>`;
}

/** Shows anyone the mail that the demo would have sent, links and all. Only the demo mounts it. */
export function serveMailbox(app: FastifyInstance, folder: string): void {
  app.get(PATH, async (request, reply) => {
    const locale =
      matchLocale(request.headers['accept-language'] ?? '', spokenLocales({ country: 'MX' })) ??
      'es-MX';
    const language = languageTag(locale);
    const t = wordsFor(locale, 'mail');
    const messages = await readLatestMail(folder, SHOWN);

    return reply.type('text/html; charset=utf-8').header('cache-control', 'no-store')
      .send(`<!doctype html>
<html lang="${language}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>${t('mailbox.title')}</title><link rel="icon" href="data:,"><style>${STYLE}</style></head>
<body><main><h1>${t('mailbox.title')}</h1>
<p>${t(messages.length > 0 ? 'mailbox.lead' : 'mailbox.empty')} <a href="/">${t('mailbox.back')}</a></p>
${messages.map((message) => renderMessage(message, language, t('mailbox.html'))).join('\n')}
</main></body></html>`);
  });

  const findMessage = async (id: string) =>
    found((await readLatestMail(folder, SHOWN)).find((message) => message.id === id));

  app.get<{ Params: { id: string } }>(`${PATH}/:id`, async ({ params }, reply) =>
    reply.type('text/html; charset=utf-8').send((await findMessage(params.id)).html),
  );

  app.get<{ Params: { id: string; file: string } }>(
    `${PATH}/:id/:file`,
    async ({ params }, reply) => {
      const { attachments = [] } = await findMessage(params.id);
      const { filename, contentType, content } = found(attachments[Number(params.file)]);

      return reply
        .type(contentType)
        .header('content-disposition', dispositionOf(filename))
        .send(content);
    },
  );
}
