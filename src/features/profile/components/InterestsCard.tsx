import { useTranslation } from 'react-i18next';

import { useTenant } from '@/store/hooks';
import { useRead, useSubmit } from '@/store/use-operation';
import { TileField } from '@/ui/form/TileField';
import { COVER_PICTURES } from '@/ui/illustrations';
import { Loadable, Skeleton } from '@/ui/States';
import type { Profile } from '@contract/api/profile';

import { listInterests, saveInterests } from '../sagas';
import { CardForm } from './CardForm';
import { ProfileCard } from './ProfileCard';

export function InterestsCard({ profile }: { profile: Profile }) {
  const { t } = useTranslation('profile');
  const read = useRead(listInterests, { entity: useTenant().id });
  const save = useSubmit(saveInterests);

  return (
    <ProfileCard card="interests">
      <Loadable read={read} skeleton={<Skeleton height="20rem" />}>
        {({ data }) =>
          data.length === 0 ? (
            <p>{t('no_interest_causes')}</p>
          ) : (
            <CardForm
              card="interests"
              initialValues={{ interests: profile.interests.map(({ id }) => String(id)) }}
              onSubmit={({ interests }) =>
                save({ id: profile.id, interests: interests.map(Number) })
              }
            >
              <TileField
                type="checkbox"
                name="interests"
                label={t('interestsLabel')}
                options={data.map(({ id, title, cover }) => ({
                  value: String(id),
                  label: title,
                  picture: <img src={COVER_PICTURES[cover]} alt="" />,
                }))}
              />
            </CardForm>
          )
        }
      </Loadable>
    </ProfileCard>
  );
}
