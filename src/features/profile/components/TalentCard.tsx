import { useTenant } from '@/store/hooks';
import { useSubmit } from '@/store/use-operation';
import type { Profile } from '@contract/api/profile';

import { saveTalent } from '../sagas';
import { talentValueProblems, toTalentChanges, toTalentValues } from '../talent-values';
import { CardForm } from './CardForm';
import { ProfileCard } from './ProfileCard';
import { TalentFields } from './TalentFields';

export function TalentCard({ profile }: { profile: Profile }) {
  const tenant = useTenant();
  const save = useSubmit(saveTalent);

  return (
    <ProfileCard card="talent">
      <CardForm
        needsChanges
        card="talent"
        initialValues={toTalentValues(profile)}
        validate={(values) => talentValueProblems(tenant, values)}
        onSubmit={(values, saved) => save({ id: profile.id, ...toTalentChanges(values, saved) })}
      >
        <TalentFields />
      </CardForm>
    </ProfileCard>
  );
}
