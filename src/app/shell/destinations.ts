import {
  CalendarCheck,
  ClipboardList,
  Clock,
  Compass,
  Handshake,
  House,
  type LucideIcon,
  Medal,
  MessagesSquare,
  QrCode,
  Route,
  Settings2,
  Sparkles,
  Sprout,
} from 'lucide-react';
import { useTranslation } from 'react-i18next';

import { useCan, useTenant } from '@/store/hooks';
import type { Permission } from '@contract/permissions';

interface Destination {
  to: string;
  label: string;
  Icon: LucideIcon;
  access: Permission;
}

/** The menu, from the same permission table as the routes and the endpoints. */
export function useDestinations(): Destination[] {
  const { t } = useTranslation();
  const can = useCan();
  const tenant = useTenant();

  const destinations: Destination[] = [
    { to: '/', label: t('nav.home'), Icon: House, access: 'activities.browse' },
    { to: '/discover', label: t('nav.discover'), Icon: Compass, access: 'discover.read' },
    { to: '/actividad', label: t('nav.mine'), Icon: CalendarCheck, access: 'applications.read' },
    { to: '/horas', label: t('nav.hours'), Icon: Clock, access: 'hours.read' },
    { to: '/community', label: t('nav.community'), Icon: MessagesSquare, access: 'community.read' },
    { to: tenant.admin_url, label: t('nav.admin'), Icon: Settings2, access: 'backoffice.enter' },
    { to: '/passes', label: t('nav.passes'), Icon: QrCode, access: 'passes.read' },
    { to: '/talents', label: t('nav.talents'), Icon: Sparkles, access: 'talents.browse' },
    { to: '/impact', label: t('nav.impact'), Icon: Sprout, access: 'impact.read' },
    { to: '/my-impact', label: t('nav.myImpact'), Icon: Medal, access: 'hours.read' },
    { to: '/projects', label: t('nav.projects'), Icon: Route, access: 'applications.read' },
    { to: '/agreements', label: t('nav.agreements'), Icon: Handshake, access: 'agreements.read' },
    {
      to: '/management',
      label: t('nav.management'),
      Icon: ClipboardList,
      access: 'agreements.manage',
    },
  ];

  return destinations.filter(({ access }) => can(access));
}
