import { Briefcase, Building2, ExternalLink, Mail, MapPin } from 'lucide-react';
import { useTranslation } from 'react-i18next';

import { Avatar } from '@/ui/Badge';
import { ButtonLink } from '@/ui/Button';
import { Facts } from '@/ui/Facts';
import { Card, Note, Row, Stack } from '@/ui/layout';
import { usePageTitle } from '@/ui/site';
import type { Talent } from '@contract/api/talents';
import { isWebLink } from '@contract/fields';
import { fullName, mailtoOf } from '@contract/text';

import { Likes } from './Likes';
import styles from './TalentView.module.css';

const LINKS = ['portfolio_url', 'linkedin_url', 'curriculum_url'] as const;

function Details({ talent }: { talent: Talent }) {
  const { t } = useTranslation('talents');
  const { state, email, area, company, volunteeringFields: addresses } = talent;
  const links = LINKS.filter((link) => isWebLink(addresses[link]));

  return (
    <>
      <Likes key={talent.id} talent={talent} />

      <Facts
        facts={[
          !!state && { icon: MapPin, label: t('facts.state'), value: state },
          !!area && { icon: Briefcase, label: t('facts.area'), value: area },
          !!company && { icon: Building2, label: t('facts.company'), value: company },
          !!email && {
            icon: Mail,
            label: t('facts.email'),
            value: <a href={mailtoOf(email)}>{email}</a>,
          },
        ]}
      />

      {links.length > 0 && (
        <Row>
          {links.map((link) => (
            <ButtonLink
              key={link}
              to={addresses[link]}
              target="_blank"
              rel="noreferrer nofollow"
              variant="outline"
              size="sm"
              icon={ExternalLink}
            >
              {t(`links.${link}`)}
            </ButtonLink>
          ))}
        </Row>
      )}
    </>
  );
}

/** Who they are and how to reach them. For a minimal card, only the first. */
export function TalentSummary({ talent }: { talent: Talent }) {
  const { t } = useTranslation('talents');
  const isMinimal = talent.view === 'minimal';
  usePageTitle(fullName(talent));

  return (
    <Card>
      <Stack gap="sm" className={styles.who}>
        <Avatar size="lg" person={talent} />
        <h1>{fullName(talent)}</h1>
        <Note>{isMinimal ? t('minimal') : talent.title}</Note>
      </Stack>

      {!isMinimal && <Details talent={talent} />}
    </Card>
  );
}
