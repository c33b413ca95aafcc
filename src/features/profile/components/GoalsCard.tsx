import { useTranslation } from 'react-i18next';

import { useSubmit } from '@/store/use-operation';
import { TileField } from '@/ui/form/TileField';
import { SdgMark } from '@/ui/SdgMark';
import type { Profile } from '@contract/api/profile';
import { SDGS } from '@contract/rules/profile';

import { saveGoals } from '../sagas';
import { CardForm } from './CardForm';
import { ProfileCard } from './ProfileCard';

export function GoalsCard({ profile }: { profile: Profile }) {
  const { t } = useTranslation(['profile', 'sdgs']);
  const save = useSubmit(saveGoals);

  const options = SDGS.map((goal) => ({
    value: String(goal),
    label: t(`sdgs:names.${goal}`),
    picture: <SdgMark goal={goal} />,
  }));

  return (
    <ProfileCard card="goals">
      <CardForm
        card="goals"
        initialValues={{ categoriesIds: profile.sdgs.map(String) }}
        onSubmit={({ categoriesIds }) =>
          save({ id: profile.id, categoriesIds: categoriesIds.map(Number) })
        }
      >
        <TileField type="checkbox" name="categoriesIds" label={t('goalsLabel')} options={options} />
      </CardForm>
    </ProfileCard>
  );
}
