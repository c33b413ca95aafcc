import {
  Building2,
  CalendarDays,
  ChartColumn,
  ClipboardList,
  Clock,
  Crown,
  FileSignature,
  FileSpreadsheet,
  GraduationCap,
  History,
  Images,
  Inbox,
  KeyRound,
  LayoutDashboard,
  type LucideIcon,
  Mail,
  MessagesSquare,
  Quote,
  Settings,
  ShieldAlert,
  ShieldCheck,
  Sprout,
  Tags,
  UserPlus,
  Users,
} from 'lucide-react';
import { useTranslation } from 'react-i18next';

import { useCan } from '@/store/hooks';
import { useRead } from '@/store/use-operation';
import type { adminOverviewApi } from '@contract/api/admin/overview';
import type { OutputOf } from '@contract/endpoint';
import type { Permission } from '@contract/permissions';
import type backoffice from '@i18n/es/backoffice.json';

import { countWaiting } from '../operations';

type Entry = [
  to: string,
  name: keyof typeof backoffice.nav,
  Icon: LucideIcon,
  access: Permission,
  waiting?: keyof OutputOf<typeof adminOverviewApi.waiting>['data'],
];

const GROUPS: [name: keyof typeof backoffice.groups, entries: Entry[]][] = [
  [
    'programme',
    [
      ['/admin', 'overview', LayoutDashboard, 'backoffice.enter'],
      ['/admin/activities', 'activities', CalendarDays, 'activities.manage', 'proposals'],
      ['/admin/applications', 'applications', Inbox, 'applications.review', 'applications'],
      ['/admin/hours', 'hours', Clock, 'hours.review', 'hours'],
      ['/admin/guides', 'guides', GraduationCap, 'guides.manage'],
      ['/admin/reports', 'reports', ChartColumn, 'reports.read'],
    ],
  ],
  [
    'people',
    [
      ['/admin/registrations', 'registrations', UserPlus, 'people.manage', 'registrations'],
      ['/admin/people', 'people', Users, 'people.manage'],
      ['/admin/roster', 'roster', FileSpreadsheet, 'roster.manage'],
      ['/admin/plans', 'plans', Crown, 'plans.manage', 'plans'],
    ],
  ],
  [
    'partners',
    [
      ['/admin/organizations', 'organizations', Building2, 'organizations.manage'],
      ['/admin/organization', 'organization', Building2, 'organizations.belong'],
      ['/management', 'management', ClipboardList, 'organizations.belong'],
      ['/admin/contracts', 'contracts', FileSignature, 'contracts.review', 'contracts'],
    ],
  ],
  [
    'site',
    [
      ['/admin/moderation', 'moderation', ShieldAlert, 'chat.moderate', 'reports'],
      ['/admin/experiences', 'experiences', Quote, 'surveys.review', 'experiences'],
      ['/admin/content', 'content', Images, 'content.manage'],
      ['/admin/community', 'community', MessagesSquare, 'community.manage'],
      ['/admin/impact', 'impact', Sprout, 'impact.manage'],
    ],
  ],
  [
    'setup',
    [
      ['/admin/catalogs', 'catalogs', Tags, 'catalogs.manage'],
      ['/admin/mail', 'mail', Mail, 'mail.manage', 'mail'],
      ['/admin/privacy', 'privacy', ShieldCheck, 'privacy.manage', 'privacy'],
      ['/admin/audit', 'audit', History, 'audit.read'],
      ['/admin/settings', 'settings', Settings, 'tenant.manage'],
      ['/admin/access', 'access', KeyRound, 'access.manage'],
    ],
  ],
];

/** The side bar's groups of entries, each entry with how much waits in it. */
export function useSections() {
  const { t } = useTranslation('backoffice');
  const can = useCan();
  const counts = useRead(countWaiting, {}).data?.data;

  return GROUPS.map(([group, entries]) => ({
    title: t(`groups.${group}`),
    entries: entries
      .filter(([, , , access]) => can(access))
      .map(([to, name, Icon, , waiting]) => ({
        to,
        Icon,
        label: t(`nav.${name}`),
        waiting: waiting && counts?.[waiting],
      })),
  })).filter(({ entries }) => entries.length > 0);
}
