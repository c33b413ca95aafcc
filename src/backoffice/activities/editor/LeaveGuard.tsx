import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';

import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { Actions } from '@/ui/layout';

function linkAwayIn({ target, ctrlKey, metaKey, shiftKey }: MouseEvent): HTMLAnchorElement | null {
  const link = target instanceof Element ? target.closest('a') : null;
  const opensElsewhere = ctrlKey || metaKey || shiftKey || link?.target === '_blank';

  return link && !opensElsewhere && !link.isContentEditable && link.pathname !== location.pathname
    ? link
    : null;
}

/** While it is rendered, a link to another page asks first. The browser only asks for a whole tab. */
export function LeaveGuard() {
  const { t } = useTranslation('activities');
  const [heldLink, setHeldLink] = useState<HTMLAnchorElement>();
  const stay = () => setHeldLink(undefined);

  useEffect(() => {
    if (heldLink) return;

    function hold(event: MouseEvent) {
      const link = linkAwayIn(event);
      if (!link) return;

      event.preventDefault();
      event.stopPropagation();
      setHeldLink(link);
    }

    document.addEventListener('click', hold, { capture: true });

    return () => document.removeEventListener('click', hold, { capture: true });
  }, [heldLink]);

  if (!heldLink) return null;

  return (
    <Dialog title={t('unsaved.title')} onClose={stay}>
      <p>{t('unsaved.text')}</p>
      <Actions>
        <Button variant="outline" onClick={stay}>
          {t('unsaved.stay')}
        </Button>
        <Button variant="danger" onClick={() => heldLink.click()}>
          {t('unsaved.leave')}
        </Button>
      </Actions>
    </Dialog>
  );
}
