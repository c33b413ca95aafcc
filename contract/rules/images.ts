import { MEGABYTE } from '../bytes';

export const IMAGE_TYPES = {
  PNG: 'image/png',
  GIF: 'image/gif',
  JPEG: 'image/jpeg',
  WebP: 'image/webp',
} as const;

export type ImageFormat = keyof typeof IMAGE_TYPES;

export const PHOTO_FORMATS: readonly ImageFormat[] = ['PNG', 'GIF', 'JPEG'];

/** Room for what a phone's 64-megapixel camera takes. */
export const IMAGE_LIMITS = { megabytes: 15, megapixels: 65 } as const;

export const MAX_IMAGE_BYTES = IMAGE_LIMITS.megabytes * MEGABYTE;
