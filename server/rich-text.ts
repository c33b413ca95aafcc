import sanitizeHtml from 'sanitize-html';

import { isWebLink } from '@contract/fields';
import { RICH_TEXT_TAGS } from '@contract/rich-text';

/** The library's own list of schemes would let a link through that has none. */
function keepWebLink(tagName: string, { href = '' }: sanitizeHtml.Attributes): sanitizeHtml.Tag {
  return { tagName, attribs: isWebLink(href) ? { href } : {} };
}

/** Formatted text with everything removed that could run, load or restyle. */
export function sanitizeRichText(html: string): string {
  const clean = sanitizeHtml(html, {
    allowedTags: RICH_TEXT_TAGS,
    allowedAttributes: { a: ['href'] },
    transformTags: { a: keepWebLink },
  });

  // An editor that was emptied still leaves an empty paragraph.
  return clean.replace(/<[^>]*>/g, '').trim() === '' ? '' : clean;
}
