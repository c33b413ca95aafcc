import { useEffect, useEffectEvent } from 'react';
import { useTranslation } from 'react-i18next';

import { useRead } from '@/store/use-operation';
import { CheckboxField } from '@/ui/form/ChoiceField';
import { GroupFrame, useFormField } from '@/ui/form/Field';
import { Note, Row } from '@/ui/layout';
import { Loadable, Skeleton } from '@/ui/States';
import type { Activity } from '@contract/api/activities';
import type { FamilyMember } from '@contract/api/families';
import { seatsLeft } from '@contract/rules/activities';
import { isEnrolled } from '@contract/rules/applications';
import { fullName } from '@contract/text';

import { listFamily } from '../operations';
import styles from './families.module.css';
import { useKinship } from './MemberList';
import { useChildEditor } from './use-child-editor';

export interface FamilyValues {
  family_ids: number[];
  guardian_consent: boolean;
}

export const NO_FAMILY: FamilyValues = { family_ids: [], guardian_consent: false };

interface Props {
  activity: Activity;
  /** The shifts that are being picked, if only some are. Ages count on the day of the earliest. */
  slotIds?: number[];
}

/** The fields of `FamilyValues`: who comes along, and a guardian's consent if a child does. */
export function FamilyPicker({ activity, slotIds }: Props) {
  const { t } = useTranslation('families');
  const kinshipOf = useKinship();
  const read = useRead(listFamily, {
    activity_id: activity.id,
    ...(activity.minimum_age !== null && slotIds?.length && { slots: slotIds.join() }),
  });

  const field = { name: 'family_ids', label: t('picker.label') };
  const { value: ids, setValue, frame } = useFormField<number[]>(field, NO_FAMILY.family_ids);
  const editor = useChildEditor((id) => setValue([...ids, id]));

  const members = read.data?.data;
  const chosen = members?.filter(({ id, obstacle }) => ids.includes(id) && !obstacle) ?? [];

  // Whoever was removed, or turned out too young, can no longer be unticked by hand.
  const dropUnbookable = useEffectEvent(() => {
    if (chosen.length < ids.length) setValue(chosen.map(({ id }) => id));
  });
  useEffect(() => members && dropUnbookable(), [members]);

  const toggle = (id: number) =>
    setValue(ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id]);

  function detailOf(member: FamilyMember): string {
    const { obstacle } = member;
    const reason = obstacle && t(`obstacles.${obstacle}`, { age: activity.minimum_age });

    return [kinshipOf(member), reason].filter(Boolean).join(' · ');
  }

  const free = seatsLeft(activity);
  const mustWait =
    !activity.slot_summary &&
    !isEnrolled(activity.activity_user_status) &&
    free > 0 &&
    free <= chosen.length;

  return (
    <>
      <GroupFrame {...frame}>
        <Loadable read={read} skeleton={<Skeleton height="3rem" />}>
          {({ data }) => (
            <ul className={styles.members}>
              {data
                .filter(({ is_booked }) => !is_booked)
                .map((member) => (
                  <li key={member.id}>
                    <label className={styles.pick}>
                      <input
                        type="checkbox"
                        checked={chosen.includes(member)}
                        disabled={member.obstacle !== null}
                        onChange={() => toggle(member.id)}
                      />
                      <span>
                        {fullName(member)} <small>{detailOf(member)}</small>
                      </span>
                    </label>
                    <Row gap="xs" className={styles.actions}>
                      {editor.actionsOf(member)}
                    </Row>
                  </li>
                ))}
            </ul>
          )}
        </Loadable>

        <Row>{editor.addButton}</Row>
        {chosen.some(({ is_child }) => !is_child) && <Note>{t('picker.relatives')}</Note>}
        {mustWait && <Note role="status">{t('picker.mustWait', { count: free })}</Note>}
      </GroupFrame>

      {chosen.some(({ is_child }) => is_child) && (
        <CheckboxField name="guardian_consent" label={t('consent')} isRequired />
      )}

      {editor.dialog}
    </>
  );
}
