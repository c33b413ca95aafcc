import type { profileApi } from '@contract/api/profile';
import type { InputOf } from '@contract/endpoint';
import { PHOTO_FORMATS } from '@contract/rules/images';
import { talentProblems } from '@contract/rules/profile-form';

import { requirePerson } from '../../actor';
import type { Call } from '../../http/route';
import { refuseProblems } from '../../refusal';
import { type Content, preparePhoto, replaceFiles } from '../files';
import { loadSessionUser } from '../session';
import { recordProfile } from './record';

/** In pixels: enough for a card and for an avatar on a dense screen. */
const SIDES = { photo: 480, thumbnail: 96 };

type Photos = [keyof typeof SIDES, Content | null][];

const NO_PHOTOS: Photos = [
  ['photo', null],
  ['thumbnail', null],
];

async function preparePhotos(image: Blob): Promise<Photos> {
  const square = (side: number) => ({ width: side, height: side, fit: 'cover' }) as const;

  const { photo, thumbnail } = await preparePhoto(image, {
    field: 'image',
    formats: PHOTO_FORMATS,
    resize: square(SIDES.photo),
    thumbnail: square(SIDES.thumbnail),
  });

  return [
    ['photo', photo],
    ['thumbnail', thumbnail],
  ];
}

export async function saveTalent(
  call: Call,
  { image, remove_image, title, short_description }: InputOf<typeof profileApi.saveTalent>,
) {
  const { id } = requirePerson(call.actor);

  refuseProblems(talentProblems(call.tenant, { title, short_description }));

  const withoutImage = remove_image ? NO_PHOTOS : [];
  const contents = image ? await preparePhotos(image) : withoutImage;

  return replaceFiles(call, { ownerId: id, isPublic: true, contents }, async (tx) => {
    await recordProfile(tx, id, { title, short_description });

    return { data: [await loadSessionUser(tx, id)] };
  });
}
