import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

import { useToday } from '@/store/hooks';
import { PersonIdentity } from '@/ui/Identity';
import { Row } from '@/ui/layout';
import type { FamilyMember } from '@contract/api/families';
import { ageOn } from '@contract/rules/profile';

import styles from './families.module.css';

/** What someone is to the viewer: a child's age, or a relative. */
export function useKinship() {
  const { t } = useTranslation('families');
  const today = useToday();

  return ({ birthday }: FamilyMember) =>
    birthday ? t('years', { count: ageOn(today, birthday) }) : t('relative');
}

interface Props {
  members: FamilyMember[];
  actionsOf(member: FamilyMember): ReactNode;
}

export function MemberList({ members, actionsOf }: Props) {
  const { t } = useTranslation('families');
  const kinshipOf = useKinship();

  const detailOf = (member: FamilyMember) =>
    [
      kinshipOf(member),
      member.awaits_consent && t('party.awaitsConsent'),
      member.awaits_review && t('party.awaitsReview'),
    ]
      .filter(Boolean)
      .join(' · ');

  if (members.length === 0) return null;

  return (
    <ul className={styles.members}>
      {members.map((member) => (
        <li key={member.id}>
          <PersonIdentity person={member} detail={detailOf(member)} />
          <Row gap="xs" className={styles.actions}>
            {actionsOf(member)}
          </Row>
        </li>
      ))}
    </ul>
  );
}
