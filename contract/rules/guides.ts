import { MEGABYTE } from '../bytes';
import { isWebLink } from '../fields';

export const GUIDE_LIMITS = {
  title: 150,
  description: 10_000,
  markdown: 50_000,
  attempts: 20,
  question: 500,
  answer: 300,
  questions: 30,
  options: 8,
} as const;

/** What a guide is made of, from the outside in. Each is ordered within the one before. */
export const PARTS = ['topics', 'chapters', 'lessons', 'resources'] as const;

export type Part = (typeof PARTS)[number];

/** Resources are counted in their lesson, and the rest in the whole guide. */
export const MAX_PARTS: Record<Part, number> = {
  topics: 20,
  chapters: 60,
  lessons: 200,
  resources: 10,
};

/** An operator sets the limit of video, up to what a file's row can record. */
export const UPLOAD_BYTES = {
  video: 2000 * MEGABYTE,
  document: 50 * MEGABYTE,
  text: 2 * MEGABYTE,
} as const;

const OFFICE = 'application/vnd.openxmlformats-officedocument';

/** What a lesson's files can be, by extension. */
export const LESSON_FORMATS = {
  mp4: { family: 'video', type: 'video/mp4' },
  webm: { family: 'video', type: 'video/webm' },
  pdf: { family: 'document', type: 'application/pdf' },
  doc: { family: 'document', type: 'application/msword' },
  docx: { family: 'document', type: `${OFFICE}.wordprocessingml.document` },
  odt: { family: 'document', type: 'application/vnd.oasis.opendocument.text' },
  epub: { family: 'document', type: 'application/epub+zip' },
  xlsx: { family: 'document', type: `${OFFICE}.spreadsheetml.sheet` },
  pptx: { family: 'document', type: `${OFFICE}.presentationml.presentation` },
  txt: { family: 'text', type: 'text/plain; charset=utf-8' },
  html: { family: 'text', type: 'text/html; charset=utf-8' },
  csv: { family: 'text', type: 'text/csv; charset=utf-8' },
  md: { family: 'text', type: 'text/markdown; charset=utf-8' },
  vtt: { family: 'text', type: 'text/vtt; charset=utf-8' },
} as const;

export type LessonFormat = keyof typeof LESSON_FORMATS;

const isFormat = (text: string): text is LessonFormat => Object.hasOwn(LESSON_FORMATS, text);

/** All but captions, which belong to a video. */
export const RESOURCE_FORMATS = Object.keys(LESSON_FORMATS)
  .filter(isFormat)
  .filter((format) => format !== 'vtt');

const OTHER_SPELLINGS = new Map([
  ['m4v', 'mp4'],
  ['htm', 'html'],
  ['markdown', 'md'],
]);

/** The format that a file's name claims. */
export function formatOfName(name: string): LessonFormat | undefined {
  const extension = /\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? '';
  const format = OTHER_SPELLINGS.get(extension) ?? extension;

  return isFormat(format) ? format : undefined;
}

export const kindOfFormat = (format: LessonFormat) =>
  LESSON_FORMATS[format].family === 'video' ? 'video' : 'document';

export const maxBytesOf = (format: LessonFormat, operatorLimit: number) =>
  Math.min(UPLOAD_BYTES[LESSON_FORMATS[format].family], operatorLimit);

/** The name under which a resource's stored file is saved. */
export function downloadName(title: string, file: string): string {
  const format = formatOfName(file);

  return formatOfName(title) === format ? title : `${title}.${format}`;
}

/** Tested against the whole address, as the browser normalises it. */
const LINK_PATTERNS = [
  [
    'youtube',
    /^https:\/\/(youtu\.be\/|(www\.|m\.)?youtube\.com\/(embed\/|shorts\/|live\/|watch\?(.*&)?v=))[\w-]{11}(?![\w-])/,
  ],
  ['vimeo', /^https:\/\/((www\.)?vimeo\.com|player\.vimeo\.com\/video)\/\d+(?!\w)/],
  ['document', /^https:\/\/docs\.google\.com\/document\/d\/[\w-]{10,}/],
  ['spreadsheets', /^https:\/\/docs\.google\.com\/spreadsheets\/d\/[\w-]{10,}/],
  ['presentation', /^https:\/\/docs\.google\.com\/presentation\/d\/[\w-]{10,}/],
] as const;

export type LinkKind = (typeof LINK_PATTERNS)[number][0] | 'markdown';

/** What a link leads to, if it is something that a lesson can show. */
export function linkKindOf(link: string, markdownOrigins: readonly string[]): LinkKind | undefined {
  if (!isWebLink(link)) return undefined;

  const { href, origin, pathname, username } = new URL(link);
  if (username === '' && markdownOrigins.includes(origin) && formatOfName(pathname) === 'md')
    return 'markdown';

  return LINK_PATTERNS.find(([, pattern]) => pattern.test(href))?.[0];
}

export const kindOfLink = (link: LinkKind) =>
  link === 'youtube' || link === 'vimeo' ? 'video' : 'document';

interface Question {
  allows_several: boolean;
  options: { is_right: boolean }[];
}

/** Why a question could not tell who knows the answer from who does not. */
export function questionFault({ allows_several, options }: Question) {
  const right = options.filter(({ is_right }) => is_right).length;

  if (right === 0) return 'question_needs_right';
  if (right === options.length) return 'question_needs_wrong';

  return right > 1 && !allows_several ? 'question_single_right' : undefined;
}
