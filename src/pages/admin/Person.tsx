import { useTranslation } from 'react-i18next';

import { accessManagementFeature } from '@/backoffice/access/model';
import { PersonAccess } from '@/backoffice/access/ui';
import { catalogsFeature } from '@/backoffice/catalogs/model';
import { ManagedFields, SkillScores } from '@/backoffice/catalogs/ui';
import { privacyReviewFeature } from '@/backoffice/privacy/model';
import { PersonPrivacy } from '@/backoffice/privacy/ui';
import { staffFeature, usePerson } from '@/backoffice/staff/model';
import { Dependents, HandOver, PersonFacts, PersonHeader } from '@/backoffice/staff/ui';
import { BackLink, Stack } from '@/ui/layout';
import { Loadable, Skeleton } from '@/ui/States';
import { useIdParam } from '@/ui/use-id-param';

export const features = [
  staffFeature,
  catalogsFeature,
  privacyReviewFeature,
  accessManagementFeature,
];

export default function Person() {
  const { t } = useTranslation();

  return (
    <>
      <BackLink fallback="/admin/people">{t('back')}</BackLink>

      <Loadable isPage read={usePerson(useIdParam())} skeleton={<Skeleton height="30rem" />}>
        {({ data: person }) => (
          <Stack key={person.id} gap="lg">
            <PersonHeader person={person} />
            <PersonFacts person={person} />
            <HandOver person={person} />
            <PersonAccess personId={person.id} />
            <Dependents person={person} />
            <SkillScores personId={person.id} />
            <ManagedFields personId={person.id} />
            <PersonPrivacy person={person} />
          </Stack>
        )}
      </Loadable>
    </>
  );
}
