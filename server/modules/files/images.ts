import sharp, { type ResizeOptions } from 'sharp';

import { type ErrorCode, type Problem, problem } from '@contract/problems';
import { IMAGE_LIMITS, IMAGE_TYPES, type ImageFormat } from '@contract/rules/images';

import { Refusal } from '../../refusal';
import type { Content } from './storage';

/** `cover` crops to fill the box, and `inside` keeps the whole picture. */
type Box = Pick<ResizeOptions, 'width' | 'height' | 'fit' | 'withoutEnlargement'>;

export interface ImageRecipe {
  /** The input field that a refusal is shown beside. */
  field: string;
  formats: readonly ImageFormat[];
  resize: Box;
  /** Both keep transparency. */
  output: 'png' | 'webp';
}

const MAX_PIXELS = IMAGE_LIMITS.megapixels * 1_000_000;

/** Enough to tell a format by. Reading no further keeps an archive from being unpacked. */
const HEAD_BYTES = 8 * 1024;

// Each upload is read once, so a cache would only hold memory.
sharp.cache(false);

async function formatFault(
  bytes: Buffer,
  formats: readonly ImageFormat[],
): Promise<ErrorCode | undefined> {
  if (bytes.length === 0) return 'file_empty';

  const { fileTypeFromBuffer } = await import('file-type');
  const head = bytes.subarray(0, HEAD_BYTES);
  const mime = (await fileTypeFromBuffer(head).catch(() => undefined))?.mime.replace('apng', 'png');

  if (formats.some((format) => IMAGE_TYPES[format] === mime)) return undefined;
  if (mime?.startsWith('image/hei')) return 'image_heic';

  return /<svg[\s>]/i.test(head.toString('latin1')) ? 'image_svg' : 'image_format';
}

/**
 * Checks an upload by its content, then redraws it: upright, resized and without metadata.
 * Never call it in a transaction.
 */
export async function prepareImage(
  file: Blob,
  { field, formats, resize, output }: ImageRecipe,
): Promise<Content & { content: Buffer }> {
  function refuse(reason: Problem): never {
    throw new Refusal(422, reason, { [field]: reason });
  }

  const damaged = () => refuse(problem('image_damaged'));
  const bytes = Buffer.from(await file.arrayBuffer());

  const fault = await formatFault(bytes, formats);
  if (fault) refuse(problem(fault, { formats: formats.join(', ') }));

  // Only the header is read here, so a picture too large to decode never is.
  const { width, height } = await sharp(bytes, { limitInputPixels: false })
    .metadata()
    .catch(damaged);
  if (width * height > MAX_PIXELS)
    refuse(problem('image_too_many_pixels', { max: IMAGE_LIMITS.megapixels }));

  // Phones write slightly irregular JPEGs, which the default of failing on a warning would refuse.
  const content = await sharp(bytes, {
    limitInputPixels: MAX_PIXELS,
    autoOrient: true,
    failOn: 'error',
  })
    .resize(resize)
    .toFormat(output)
    .toBuffer()
    .catch(damaged);

  return { content, type: `image/${output}` };
}

/** A photo and its thumbnail, which is drawn from it so that the large original is decoded once. */
export async function preparePhoto(
  file: Blob,
  { thumbnail: box, ...recipe }: Omit<ImageRecipe, 'output'> & { thumbnail: Box },
): Promise<{ photo: Content; thumbnail: Content }> {
  const photo = await prepareImage(file, { ...recipe, output: 'webp' });

  const thumbnail = await prepareImage(new Blob([new Uint8Array(photo.content)]), {
    field: recipe.field,
    formats: ['WebP'],
    resize: box,
    output: 'webp',
  });

  return { photo, thumbnail };
}
