import { Check, Send, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';

import { useCan, useNotify } from '@/store/hooks';
import { useCommand } from '@/store/use-command';
import { useRead, useSubmit } from '@/store/use-operation';
import { Alert } from '@/ui/Alert';
import { Button } from '@/ui/Button';
import { FormDialog } from '@/ui/form/FormDialog';
import { TextAreaField } from '@/ui/form/TextField';
import { problemsWith } from '@/ui/form/validation';
import { useFormat } from '@/ui/format';
import { Note, Row, Stack } from '@/ui/layout';
import { Loadable } from '@/ui/States';
import { type Proposal, returnNote } from '@contract/api/admin/proposals';
import { MAX_PROPOSAL_NOTE } from '@contract/rules/proposals';

import {
  publishProposal,
  returnProposal,
  showProposal,
  submitProposal,
  withdrawProposal,
} from '../operations';

function ReviewButtons({ proposal }: { proposal: Proposal }) {
  const { t } = useTranslation('proposals');
  const notify = useNotify();
  const publish = useCommand(publishProposal, () => t('published'));
  const sendBack = useSubmit(returnProposal);
  const [isReturning, setReturning] = useState(false);
  const id = proposal.activity_id;

  return (
    <Row>
      <Button size="sm" icon={Check} onClick={() => publish({ id })}>
        {t('publish')}
      </Button>
      <Button variant="outline" size="sm" icon={Undo2} onClick={() => setReturning(true)}>
        {t('return.title')}
      </Button>

      {isReturning && (
        <FormDialog
          title={t('return.title')}
          subtitle={proposal.title}
          submitLabel={t('return.submit')}
          initialValues={{ note: '' }}
          validate={(values) => problemsWith(returnNote, values)}
          onSubmit={(values) => sendBack({ ...values, id })}
          onSuccess={() => notify(t('return.done'))}
          onClose={() => setReturning(false)}
        >
          <TextAreaField
            isRequired
            name="note"
            label={t('return.note')}
            hint={t('return.hint')}
            rows={4}
            limit={MAX_PROPOSAL_NOTE}
          />
        </FormDialog>
      )}
    </Row>
  );
}

function Standing({ id, proposal }: { id: number; proposal: Proposal | null }) {
  const { t } = useTranslation('proposals');
  const format = useFormat();
  const can = useCan();
  const submit = useCommand(submitProposal, () => t('submitted'));
  const withdraw = useCommand(withdrawProposal, () => t('withdrawn'));

  const proposes = !can('activities.publish');

  if (proposal?.state === 'submitted') {
    const facts = { name: proposal.bussiness_name, date: format.date(proposal.submitted_at) };

    return (
      <Alert tone="info">
        <Stack gap="sm">
          <p>{t('notice.submitted', facts)}</p>
          {can('proposals.review') && <ReviewButtons proposal={proposal} />}
          {proposes && (
            <Row>
              <Button variant="outline" size="sm" icon={Undo2} onClick={() => withdraw({ id })}>
                {t('withdraw')}
              </Button>
            </Row>
          )}
        </Stack>
      </Alert>
    );
  }

  return (
    <Alert tone={proposal ? 'warning' : 'info'}>
      <Stack gap="sm">
        {proposal ? <strong>{t('notice.returned')}</strong> : <p>{t('notice.draft')}</p>}
        {proposal && <Note>{proposal.note}</Note>}
        {proposes && (
          <Row>
            <Button size="sm" icon={Send} onClick={() => submit({ id })}>
              {t('submit')}
            </Button>
          </Row>
        )}
      </Stack>
    </Alert>
  );
}

interface Props {
  activityId: number;
  /** What shows to someone who can publish, while the draft has not been proposed. */
  otherwise: ReactNode;
}

/** Where an organization's draft stands, with the viewer's next move. */
export function ProposalNotice({ activityId: id, otherwise }: Props) {
  const mayPublish = useCan()('activities.publish');

  return (
    <Loadable read={useRead(showProposal, { id })} skeleton={null}>
      {({ data }) => (!data && mayPublish ? otherwise : <Standing id={id} proposal={data} />)}
    </Loadable>
  );
}
