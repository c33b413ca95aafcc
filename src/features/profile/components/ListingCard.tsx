import { Eye, EyeOff, Globe, Sparkles } from 'lucide-react';
import { useTranslation } from 'react-i18next';

import { useFlag } from '@/store/hooks';
import { useCommand } from '@/store/use-command';
import { Badge } from '@/ui/Badge';
import { Button, ButtonLink } from '@/ui/Button';
import { Actions, Card, Note, Stack } from '@/ui/layout';
import type { Profile } from '@contract/api/profile';

import { saveListing } from '../sagas';

/** Says who would see what, before someone agrees to be listed. */
export function ListingCard({ profile }: { profile: Profile }) {
  const { id, is_listed: isListed } = profile;
  const { t } = useTranslation('talents');
  const isForEveryone = useFlag('catalogTalents');
  const isPublic = useFlag('public_talents');
  const isHiddenFromVisitors = isPublic && isListed && !profile.is_public;
  const save = useCommand(saveListing, ({ data }) =>
    t(data.is_listed ? 'listing.joined' : 'listing.left'),
  );

  return (
    <Card title={t('listing.title')}>
      <Stack gap="sm">
        <Badge tone={isListed ? 'success' : 'neutral'}>
          {t(isListed ? 'listing.listed' : 'listing.unlisted')}
        </Badge>
        <Note>
          {t('listing.lead')} {t(isForEveryone ? 'listing.forEveryone' : 'listing.forCaptains')}
        </Note>
        <Note>{t('listing.shown')}</Note>
        {isPublic && <strong>{t('listing.forVisitors')}</strong>}
        {isHiddenFromVisitors && <Note>{t('listing.notForVisitors')}</Note>}
      </Stack>

      <Actions>
        <ButtonLink to={`/profile/${id}`} variant="quiet" icon={Eye}>
          {t('listing.preview')}
        </ButtonLink>
        {isHiddenFromVisitors && (
          <Button
            variant="soft"
            icon={Globe}
            onClick={() => save({ is_listed: true, is_public: true })}
          >
            {t('listing.joinForVisitors')}
          </Button>
        )}
        <Button
          variant={isListed ? 'outline' : 'soft'}
          icon={isListed ? EyeOff : Sparkles}
          onClick={() => save({ is_listed: !isListed, is_public: isPublic })}
        >
          {t(isListed ? 'listing.leave' : 'listing.join')}
        </Button>
      </Actions>
    </Card>
  );
}
