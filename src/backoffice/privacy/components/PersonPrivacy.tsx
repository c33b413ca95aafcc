import { Download, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';

import { useDownload } from '@/store/use-download';
import { Button } from '@/ui/Button';
import { Card, Note, Row } from '@/ui/layout';
import type { QueuedRequest } from '@contract/api/admin/privacy';

import { downloadPerson } from '../operations';
import { EraseDialog } from './EraseDialog';

export function PersonPrivacy({ person }: { person: QueuedRequest['person'] }) {
  const { t } = useTranslation('privacy');
  const navigate = useNavigate();
  const archive = useDownload(downloadPerson);
  const [isErasing, setErasing] = useState(false);

  return (
    <Card title={t('admin.personTitle')}>
      <Note>{t('admin.personText')}</Note>
      <Row>
        <Button
          variant="outline"
          icon={Download}
          isBusy={archive.isBusy}
          onClick={() => archive.start({ id: person.id })}
        >
          {t('admin.download')}
        </Button>
        <Button variant="outline" icon={Trash2} onClick={() => setErasing(true)}>
          {t('erase.action')}
        </Button>
      </Row>

      {isErasing && (
        <EraseDialog
          person={person}
          onErased={() => void navigate('/admin/people', { replace: true })}
          onClose={() => setErasing(false)}
        />
      )}
    </Card>
  );
}
