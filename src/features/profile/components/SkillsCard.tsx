import { ExternalLink } from 'lucide-react';
import { useTranslation } from 'react-i18next';

import { useTenant } from '@/store/hooks';
import { useRead, useSubmit } from '@/store/use-operation';
import { CheckboxGroupField } from '@/ui/form/ChoiceField';
import { Loadable, Skeleton } from '@/ui/States';
import type { Skill } from '@contract/api/catalogs';
import type { Profile } from '@contract/api/profile';
import { skillStanding } from '@contract/rules/profile';

import { listSkills, saveSkills } from '../sagas';
import { CardForm } from './CardForm';
import { ProfileCard } from './ProfileCard';
import styles from './ProfileCards.module.css';
import { SkillBadge } from './SkillBadge';

function Standings({ skills }: { skills: Skill[] }) {
  const { t } = useTranslation('profile');

  return (
    <ul aria-label={t('skills.standings')} className={styles.standings}>
      {skills.map(({ id, title, url, evaluation }) => (
        <li key={id}>
          <strong>{title}</strong>
          {url && skillStanding(evaluation) !== 'validated' && (
            <a
              href={url}
              target="_blank"
              rel="noreferrer"
              aria-label={t('skills.validateNamed', { title })}
            >
              {t('skills.validate')}
              <ExternalLink />
            </a>
          )}
          <SkillBadge evaluation={evaluation} />
        </li>
      ))}
    </ul>
  );
}

export function SkillsCard({ profile }: { profile: Profile }) {
  const { t } = useTranslation('profile');
  const read = useRead(listSkills, { entity: useTenant().id });
  const save = useSubmit(saveSkills);

  const formOf = (catalog: Skill[]) => (
    <CardForm
      card="skills"
      initialValues={{ skills: profile.skills.map(({ id }) => String(id)) }}
      onSubmit={({ skills }) => save({ id: profile.id, skills: skills.map(Number) })}
    >
      <CheckboxGroupField
        name="skills"
        label={t('skills.label')}
        options={catalog.map(({ id, title }) => ({ value: String(id), label: title }))}
      />
      {profile.skills.length > 0 && <Standings skills={profile.skills} />}
    </CardForm>
  );

  return (
    <ProfileCard card="skills">
      <Loadable read={read} skeleton={<Skeleton height="14rem" />}>
        {({ data }) => (data.length > 0 ? formOf(data) : <p>{t('skills.none')}</p>)}
      </Loadable>
    </ProfileCard>
  );
}
