import { useFormikContext } from 'formik';
import {
  ClipboardCheck,
  ClipboardList,
  HandCoins,
  Image,
  type LucideIcon,
  MapPin,
  Tags,
  Users,
  Video,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

import { Stack } from '@/ui/layout';
import type { Activity } from '@contract/api/activities';
import { fullName } from '@contract/text';

import { ClassificationFields } from './ClassificationFields';
import {
  ApplicationFields,
  DonationFields,
  OutcomeFields,
  PhotoFields,
  PlaceFields,
  RecordingFields,
} from './fields';
import { Group } from './Group';
import { TeamFields } from './TeamFields';
import type { ActivityValues } from './values';

interface GroupSpec {
  name:
    | 'photo'
    | 'place'
    | 'classification'
    | 'team'
    | 'application'
    | 'outcome'
    | 'donation'
    | 'recordings';
  icon: LucideIcon;
  fields: (keyof ActivityValues)[];
  /** What has been filled in, in a few words each. */
  filled: (string | false)[];
  content: ReactNode;
}

/** Everything beyond the basics. A closed group says what it holds, or else what it is for. */
export function Groups({ original }: { original: Activity | undefined }) {
  const { t } = useTranslation(['editor', 'activities']);
  const { values } = useFormikContext<ActivityValues>();

  const questions = ({ fields }: ActivityValues['form']) =>
    fields.length > 0 && t('questions', { count: fields.length });

  const groups: GroupSpec[] = [
    {
      name: 'photo',
      icon: Image,
      fields: ['image'],
      filled: [values.image !== null && t('photo.has')],
      content: <PhotoFields />,
    },
    {
      name: 'place',
      icon: MapPin,
      fields: ['modality', 'shifts', 'locations'],
      filled: [
        t(`activities:modality.${values.modality}`),
        ...values.locations.map(({ address }) => address),
      ],
      content: <PlaceFields />,
    },
    {
      name: 'classification',
      icon: Tags,
      fields: ['cause_id', 'sdg_id', 'type', 'alternative_type', 'filter_value_ids'],
      filled: [
        values.type,
        values.alternative_type,
        values.sdg_id && t('activities:facts.goal', { goal: values.sdg_id }),
      ],
      content: <ClassificationFields />,
    },
    {
      name: 'team',
      icon: Users,
      fields: ['organization_id', 'origin_id', 'requires_contract', 'organiser_ids'],
      filled: [...values.organiser_ids.map(fullName), values.requires_contract && t('contract')],
      content: <TeamFields original={original} />,
    },
    {
      name: 'application',
      icon: ClipboardList,
      fields: [
        'acceptance',
        'participants',
        'minimum_age',
        'form',
        'requirements',
        'terms_and_conditions',
      ],
      filled: [
        values.hidden_button ? t('byInvitation') : t(`acceptances.${values.acceptance}`),
        questions(values.form),
      ],
      content: <ApplicationFields />,
    },
    {
      name: 'outcome',
      icon: ClipboardCheck,
      fields: ['estimated_hours', 'survey'],
      filled: [values.automate_hours_calculation && t('automaticHours'), questions(values.survey)],
      content: <OutcomeFields />,
    },
    {
      name: 'donation',
      icon: HandCoins,
      fields: ['url_donar', 'url_donar_name'],
      filled: [values.url_donar],
      content: <DonationFields />,
    },
    {
      name: 'recordings',
      icon: Video,
      fields: ['recordings'],
      filled: values.recordings.map(({ name }) => name),
      content: <RecordingFields />,
    },
  ];

  return (
    <Stack>
      <h2>{t('more')}</h2>

      <Stack gap="sm">
        {groups.map(({ name, icon, fields, filled, content }) => (
          <Group
            key={name}
            icon={icon}
            fields={fields}
            title={t(`groups.${name}.title`)}
            summary={filled.filter(Boolean).join(' · ') || t(`groups.${name}.hint`)}
          >
            {content}
          </Group>
        ))}
      </Stack>
    </Stack>
  );
}
