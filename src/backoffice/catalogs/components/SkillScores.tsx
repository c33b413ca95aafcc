import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { loadProfile } from '@/features/profile/model';
import { SkillBadge } from '@/features/profile/ui';
import { useCan, useNotify, useUser } from '@/store/hooks';
import { useRead, useSubmit } from '@/store/use-operation';
import { Button } from '@/ui/Button';
import { SelectField } from '@/ui/form/ChoiceField';
import { FormDialog } from '@/ui/form/FormDialog';
import { Card, Note, Row, Stack } from '@/ui/layout';
import { Loadable, Skeleton } from '@/ui/States';
import type { Skill } from '@contract/api/catalogs';
import { SKILL_SCORE } from '@contract/rules/profile';

import { scoreSkill } from '../operations';
import styles from './catalogs.module.css';

const SCORES = Array.from({ length: SKILL_SCORE.max + 1 }, (_, index) =>
  String(SKILL_SCORE.max - index),
);

function ScoreDialog({
  personId,
  skill,
  onClose,
}: {
  personId: number;
  skill: Skill;
  onClose(): void;
}) {
  const { t } = useTranslation(['catalogs', 'common']);
  const notify = useNotify();
  const submit = useSubmit(scoreSkill);

  return (
    <FormDialog
      title={t('scores.named', skill)}
      submitLabel={t('common:save')}
      initialValues={{ evaluation: String(skill.evaluation ?? '') }}
      onSubmit={({ evaluation }) =>
        submit({
          id: personId,
          skill_id: skill.id,
          evaluation: evaluation === '' ? null : Number(evaluation),
        })
      }
      onSuccess={() => notify(t('common:saved'))}
      onClose={onClose}
    >
      <SelectField
        name="evaluation"
        label={t('scores.label')}
        hint={t('scores.hint', SKILL_SCORE)}
        blank={t('scores.unscored')}
        options={SCORES.map((value) => ({ value, label: value }))}
      />
    </FormDialog>
  );
}

/** The skills that a person has chosen, for an admin to score. Without a talent catalogue it is nothing. */
export function SkillScores({ personId }: { personId: number }) {
  const { t } = useTranslation('catalogs');
  const can = useCan();
  const isOwn = useUser().id === personId;
  const read = useRead(loadProfile, { id: personId });
  const [scoring, setScoring] = useState<Skill>();

  if (!can('skills.score')) return null;

  const rowOf = (skill: Skill) => (
    <Row key={skill.id}>
      <Stack gap="xs" className={styles.grows}>
        <strong>{skill.title}</strong>
        {skill.evaluation !== null && (
          <Note>{t('scores.outOf', { score: skill.evaluation, max: SKILL_SCORE.max })}</Note>
        )}
      </Stack>
      <SkillBadge evaluation={skill.evaluation} />
      {!isOwn && (
        <Button
          variant="outline"
          size="sm"
          aria-label={t('scores.named', skill)}
          onClick={() => setScoring(skill)}
        >
          {t('scores.action')}
        </Button>
      )}
    </Row>
  );

  return (
    <Card title={t('skills.tab')}>
      {isOwn && <Note>{t('scores.own')}</Note>}

      <Loadable read={read} skeleton={<Skeleton height="9rem" />}>
        {({ data: { skills } }) =>
          skills.length > 0 ? skills.map(rowOf) : <Note>{t('scores.none')}</Note>
        }
      </Loadable>

      {scoring && (
        <ScoreDialog personId={personId} skill={scoring} onClose={() => setScoring(undefined)} />
      )}
    </Card>
  );
}
