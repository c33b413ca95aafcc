import { imageProblems, type ImageValue } from '@/ui/form/ImageField';
import { problemsWith } from '@/ui/form/validation';
import { type Profile, talentData } from '@contract/api/profile';
import type { Problems } from '@contract/problems';
import { talentProblems } from '@contract/rules/profile-form';
import type { Flag } from '@contract/tenant';

import type { TalentChanges } from './sagas';

export interface TalentValues {
  image: ImageValue;
  title: string;
  short_description: string;
}

export function toTalentValues({
  talent: { image, title, short_description },
}: Profile): TalentValues {
  return { image, title, short_description };
}

/** A photo that has been saved is not sent again. */
export function toTalentChanges(
  { image, title, short_description }: TalentValues,
  saved: TalentValues,
): TalentChanges {
  const isNew = image !== saved.image;

  return {
    title,
    short_description,
    ...(isNew && image instanceof File && { image }),
    ...(isNew && image === null && { remove_image: true }),
  };
}

export function talentValueProblems(
  tenant: { flags: readonly Flag[] },
  { image, title, short_description }: TalentValues,
): Problems {
  return {
    ...imageProblems('image', image),
    ...problemsWith(talentData, { title, short_description }),
    ...talentProblems(tenant, { title, short_description }),
  };
}
