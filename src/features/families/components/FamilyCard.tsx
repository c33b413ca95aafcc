import { useTranslation } from 'react-i18next';

import { useRead } from '@/store/use-operation';
import { Actions, Card, Note } from '@/ui/layout';
import { Loadable, Skeleton } from '@/ui/States';

import { listFamily } from '../operations';
import { MemberList } from './MemberList';
import { useChildEditor } from './use-child-editor';

/** Whom the viewer can book along. Children are theirs to change; a relative has a profile of their own. */
export function FamilyCard() {
  const { t } = useTranslation('families');
  const editor = useChildEditor();

  return (
    <Card title={t('title')}>
      <Note>{t('lead')}</Note>

      <Loadable read={useRead(listFamily, {})} skeleton={<Skeleton height="5.5rem" />}>
        {({ data }) => <MemberList members={data} actionsOf={editor.actionsOf} />}
      </Loadable>

      <Actions>{editor.addButton}</Actions>
      {editor.dialog}
    </Card>
  );
}
