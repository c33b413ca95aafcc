import { POST_PHOTO_FORMATS } from '@contract/rules/community';

import { type Content, preparePhoto } from '../files';

export interface Photos {
  photo: Content;
  thumbnail: Content;
}

/** The whole picture for the post's page, and a small crop for its card. */
export function preparePhotos(upload: Blob): Promise<Photos> {
  return preparePhoto(upload, {
    field: 'photo_path',
    formats: POST_PHOTO_FORMATS,
    resize: { width: 1400, height: 1400, fit: 'inside', withoutEnlargement: true },
    thumbnail: { width: 640, height: 320, fit: 'cover' },
  });
}
