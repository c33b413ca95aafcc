import { useTranslation } from 'react-i18next';

import { useFormat } from '@/ui/format';
import { SdgMark } from '@/ui/SdgMark';
import type { Activity } from '@contract/api/activities';
import { SDGS } from '@contract/rules/profile';

import styles from './details.module.css';

/** What kind of activity it is, and who is behind it. */
export function ActivityProfile({ activity }: { activity: Activity }) {
  const { t } = useTranslation(['activities', 'sdgs', 'discovery']);
  const format = useFormat();

  const { shifts, organization_type: organizationType } = activity;
  const goal = SDGS.find((each) => each === activity.sdg_id);

  const timesOfDay = shifts
    .map((shift) => t(`shifts.${shift}`))
    .map((name, position) => (position === 0 ? name : name.toLowerCase()));

  const traits = [
    [t('facts.type'), activity.type],
    [t('facts.cause'), activity.cause?.title],
    [t('facts.modality'), t(`modality.${activity.modality}`)],
    [t('facts.shifts'), format.list(timesOfDay)],
    [t('facts.participants'), activity.participants],
    [t('facts.origin'), activity.origin.bussiness_name],
    [t('facts.beneficiary'), activity.beneficiary?.bussiness_name],
    [
      t('facts.organizationType'),
      organizationType && t(`discovery:organizationTypes.${organizationType}`),
    ],
    [t('facts.contract'), activity.requires_contract ? t('facts.contractRequired') : null],
  ].filter(([, value]) => value);

  return (
    <div className={styles.profile}>
      {goal && (
        <div className={styles.goal}>
          <SdgMark goal={goal} />
          <p>
            <small>{t('facts.goal', { goal })}</small>
            {t(`sdgs:names.${goal}`)}
          </p>
        </div>
      )}

      <dl className={styles.traits}>
        {traits.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
