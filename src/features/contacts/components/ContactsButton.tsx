import { LifeBuoy } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { Button } from '@/ui/Button';

import { ContactsDialog } from './ContactsDialog';

export function ContactsButton() {
  const { t } = useTranslation('contacts');
  const [isOpen, setOpen] = useState(false);

  return (
    <>
      <Button variant="outline" icon={LifeBuoy} onClick={() => setOpen(true)}>
        {t('title')}
      </Button>
      {isOpen && (
        <ContactsDialog title={t('title')} text={t('lead')} onClose={() => setOpen(false)} />
      )}
    </>
  );
}
