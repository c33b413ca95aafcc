import sanitizeHtml from 'sanitize-html';

import { RICH_TEXT_TAGS } from '@contract/rich-text';

/** Formatted text with everything removed that could run, load or restyle. */
export function sanitizeRichText(html: string): string {
  const clean = sanitizeHtml(html, {
    allowedTags: RICH_TEXT_TAGS,
    allowedAttributes: { a: ['href'] },
    allowedSchemes: ['http', 'https'],
    allowProtocolRelative: false,
  });

  // An editor that was emptied still leaves an empty paragraph.
  return clean.replace(/<[^>]*>/g, '').trim() === '' ? '' : clean;
}
