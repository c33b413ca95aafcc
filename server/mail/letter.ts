import { shadesOf } from '@contract/theme';

import { escapeHtml } from '../html';
import type { MailAttachment } from './mailer';

interface Link {
  label: string;
  url: string;
}

/** What a mail says, as plain text in every part. */
export interface Letter {
  language: string;
  brand: { name: string; color: string };
  subject: string;
  paragraphs: string[];
  /** Someone's own words, with their line breaks. */
  quote?: string | null;
  action?: Link & { note?: string };
  /** A second, quieter button. */
  alternative?: Link;
  optOut?: Link;
  attachments?: MailAttachment[];
  footer: string;
}

export function letterText(letter: Letter): string {
  const { paragraphs, quote, action, alternative, optOut, footer } = letter;
  const spell = (link?: Link) => link && `${link.label}:\n${link.url}`;
  const parts = [
    ...paragraphs,
    quote,
    spell(action),
    action?.note,
    spell(alternative),
    footer,
    spell(optOut),
  ];

  return `${parts.filter(Boolean).join('\n\n')}\n`;
}

const SMALL = 'margin:16px 0 0;color:#5f5852;font-size:13px';

/** Tables and inline styles, which are what every mail program understands. */
export function letterHtml({
  language,
  brand,
  subject,
  paragraphs,
  quote,
  action,
  alternative,
  optOut,
  footer,
}: Letter): string {
  const { solid, onSolid, ink } = shadesOf(brand.color);

  const button = action
    ? `<p style="margin:24px 0"><a href="${escapeHtml(action.url)}" style="display:inline-block;padding:12px 24px;
border-radius:10px;background:${solid};color:${onSolid};font-weight:600;text-decoration:none">${escapeHtml(action.label)}</a></p>
${action.note ? `<p style="${SMALL}">${escapeHtml(action.note)}</p>` : ''}
<p style="${SMALL};word-break:break-all">${escapeHtml(action.url)}</p>`
    : '';

  const otherButton = alternative
    ? `<p style="margin:24px 0 0"><a href="${escapeHtml(alternative.url)}" style="display:inline-block;padding:11px 23px;
border:1px solid ${ink};border-radius:10px;color:${ink};font-weight:600;text-decoration:none">${escapeHtml(alternative.label)}</a></p>`
    : '';

  const quoted = quote
    ? `<blockquote style="margin:16px 0 0;padding:4px 16px;border-left:4px solid ${solid}">${escapeHtml(quote).replaceAll('\n', '<br>')}</blockquote>`
    : '';

  const wayOut = optOut
    ? ` <a href="${escapeHtml(optOut.url)}" style="color:inherit">${escapeHtml(optOut.label)}</a>`
    : '';

  return `<!doctype html>
<html lang="${language}">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${escapeHtml(subject)}</title></head>
<body style="margin:0;padding:24px 12px;background:#faf8f5;color:#1f1b18;font:16px/1.5 Inter,Arial,sans-serif">
<table role="presentation" align="center" cellpadding="0" cellspacing="0" style="width:100%;max-width:560px">
<tr><td style="padding:20px 28px;border-radius:16px 16px 0 0;background:${solid};color:${onSolid};font-size:18px;
font-weight:700">${escapeHtml(brand.name)}</td></tr>
<tr><td style="padding:28px;border-radius:0 0 16px 16px;background:#ffffff">
<h1 style="margin:0;color:${ink};font-size:22px;line-height:1.25">${escapeHtml(subject)}</h1>
${paragraphs.map((paragraph) => `<p style="margin:16px 0 0">${escapeHtml(paragraph)}</p>`).join('\n')}
${quoted}
${button}
${otherButton}
</td></tr>
<tr><td style="padding:0 28px"><p style="${SMALL}">${escapeHtml(footer)}${wayOut}</p></td></tr>
</table>
</body>
</html>
`;
}
