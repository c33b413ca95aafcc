import { useTranslation } from 'react-i18next';

import { useTenant } from '@/store/hooks';
import { CheckboxField } from '@/ui/form/ChoiceField';
import { Card, Columns, Stack } from '@/ui/layout';
import { type Flag, FLAGS, hasFlag } from '@contract/tenant';

import { SettingsForm } from './SettingsForm';

const GROUP_NAMES = ['access', 'activities', 'profile', 'community', 'general'] as const;

/** A record, so that a new flag does not compile until it has a place on this screen. */
const GROUPS: Record<Flag, (typeof GROUP_NAMES)[number]> = {
  employee_login: 'access',
  organization_login: 'access',
  without_login: 'access',
  auto_confirm: 'access',
  require_id_document: 'access',
  conceal_accounts: 'access',
  has_hours: 'activities',
  enrol_wording: 'activities',
  required_comment: 'activities',
  compact: 'activities',
  closed_link: 'activities',
  add_volunteers: 'activities',
  certificate_column: 'activities',
  certificate_needs_id: 'activities',
  download_contract: 'activities',
  restricted_volunteers: 'profile',
  volunteering_fields: 'profile',
  profile_reminder: 'profile',
  expect_linkedin: 'profile',
  state_select: 'profile',
  locality: 'profile',
  extra_questions: 'profile',
  interest_questions: 'profile',
  interest_causes: 'profile',
  ods_profile: 'profile',
  community: 'community',
  catalogTalents: 'community',
  public_talents: 'community',
  talents_banner: 'community',
  country_filter: 'community',
  impact: 'community',
  premium: 'community',
  translation: 'general',
  all_languages: 'general',
  tour: 'general',
  banking: 'general',
};

export function FlagSettings() {
  const { t } = useTranslation('settings');

  const checkboxes = (flags: Flag[]) => (
    <Stack gap="sm">
      {flags.map((flag) => (
        <CheckboxField key={flag} name={flag} label={t(`flags.${flag}`)} />
      ))}
    </Stack>
  );

  return (
    <SettingsForm
      tenant={useTenant()}
      toValues={(tenant) => Object.fromEntries(FLAGS.map((flag) => [flag, hasFlag(tenant, flag)]))}
      toSettings={(values) => ({ flags: FLAGS.filter((flag) => values[flag]) })}
    >
      {GROUP_NAMES.map((group) => {
        const flags = FLAGS.filter((flag) => GROUPS[flag] === group);
        const half = Math.ceil(flags.length / 2);

        return (
          <Card key={group} title={t(`groups.${group}`)}>
            <Columns gap="sm">
              {checkboxes(flags.slice(0, half))}
              {checkboxes(flags.slice(half))}
            </Columns>
          </Card>
        );
      })}
    </SettingsForm>
  );
}
