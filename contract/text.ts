/** Text without accents or case, which is how searches compare it. */
export function fold(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

/** Text that sorts bytewise as Spanish does: without accents or case, and with ñ after n. */
export function sortKey(text: string): string {
  return fold(text.normalize('NFC').replace(/ñ/gi, 'n~')).replace(/^[^\p{L}\p{N}]+/u, '');
}

/** The distinct folded words of a text. */
export function wordsOf(text: string): string[] {
  return [...new Set(fold(text).split(/\s+/).filter(Boolean))];
}

/** The start of a text, without splitting a character in two. */
export function cutTo(max: number, text: string): string {
  return Array.from(text).slice(0, max).join('');
}

/** Keeps line breaks. Any other control character, which no font or calendar can write, is a space. */
export function printable(text: string): string {
  return text.replace(/\r\n?/g, '\n').replace(/[^\P{Cc}\n]/gu, ' ');
}

export function fullName(person: { name: string; surname: string }): string {
  return `${person.name} ${person.surname}`.trim();
}

/** Removes what could identify a person or sign someone in, before text is logged or reported. */
export function scrub(text: string): string {
  return text
    .replace(
      /(\/password\/reset|\/authentication|\/email\/confirm|\/unsubscribe|\/give-up-seat|\/calendar-feed|\/verify)\/[^\s/?#)]+/g,
      '$1/:token',
    )
    .replace(/\?[^\s):]+/g, '')
    .replace(/[\p{L}\p{N}._%+-]{1,64}@[\p{L}\p{N}-]+\.[\p{L}\p{N}.-]+/gu, ':email');
}

/** Escaped, so that no part of an address is read as a subject or another recipient. */
export const mailtoOf = (email: string) =>
  `mailto:${encodeURIComponent(email).replace('%40', '@')}`;
