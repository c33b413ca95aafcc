import { Plus } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { useNotify } from '@/store/hooks';
import { useRead } from '@/store/use-operation';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { FilterChips } from '@/ui/FilterChips';
import { Form } from '@/ui/form/Form';
import { DialogActions } from '@/ui/form/SubmitButton';
import { TextField } from '@/ui/form/TextField';
import { problemsWith } from '@/ui/form/validation';
import { PersonIdentity } from '@/ui/Identity';
import { Note, Row } from '@/ui/layout';
import { SearchBox } from '@/ui/SearchBox';
import { isEmail, object } from '@contract/fields';
import { isEmployeeNumber, normalizeEmployeeNumber, personName } from '@contract/person';
import { fullName } from '@contract/text';

import { findCandidates } from '../operations';
import type { Marker, WalkIn } from '../use-marker';
import styles from './roll.module.css';

const MIN_SEARCH = 2;

const guestShape = object({ name: personName().required(), surname: personName().required() });

const isIdentifier = (typed: string) =>
  isEmail(typed) || (/\d/.test(typed) && isEmployeeNumber(normalizeEmployeeNumber(typed)));

type Admit = (name: string, walkIn: WalkIn) => void;

function Candidates({ slotId, search, admit }: { slotId: number; search: string; admit: Admit }) {
  const { t } = useTranslation('checkin');
  const { data, failure } = useRead(findCandidates, { id: slotId, 'filter[search]': search });

  if (data?.data.length === 0) return <Note role="status">{t('walkIn.noMatch')}</Note>;

  // With no answer yet, an email or a number can still be queued, for the server to look up later.
  if (!data) {
    return (
      <>
        <Note role="status">{t(failure ? 'walkIn.noSignal' : 'walkIn.searching')}</Note>
        {isIdentifier(search) && (
          <Button variant="soft" icon={Plus} onClick={() => admit(search, { identifier: search })}>
            {t('walkIn.addUnseen')}
          </Button>
        )}
      </>
    );
  }

  return data.data.map(({ person_id, area, ...person }) => (
    <div key={person_id} className={styles.candidate}>
      <PersonIdentity person={{ ...person, id: person_id }} detail={area} />
      <Button
        variant="soft"
        size="sm"
        aria-label={t('walkIn.addNamed', { name: fullName(person) })}
        onClick={() => admit(fullName(person), { person_id })}
      >
        {t('walkIn.add')}
      </Button>
    </div>
  ));
}

export function WalkInDialog({
  slotId,
  marker,
  onClose,
}: {
  slotId: number;
  marker: Marker;
  onClose(): void;
}) {
  const { t } = useTranslation('checkin');
  const notify = useNotify();
  const [who, setWho] = useState('member');
  const [search, setSearch] = useState('');

  const admit: Admit = (name, walkIn) => {
    marker.admit(name, walkIn);
    notify(t('scan.done.in', { name }));
    onClose();
  };

  return (
    <Dialog title={t('walkIn.title')} onClose={onClose}>
      <FilterChips
        label={t('walkIn.who')}
        options={[
          { value: 'member', label: t('walkIn.member') },
          { value: 'guest', label: t('walkIn.guest') },
        ]}
        value={who}
        onChange={setWho}
      />

      {who === 'member' ? (
        <>
          <Row>
            <SearchBox label={t('walkIn.search')} value={search} onSearch={setSearch} />
          </Row>
          {search.length >= MIN_SEARCH && (
            <Candidates slotId={slotId} search={search} admit={admit} />
          )}
        </>
      ) : (
        <Form
          initialValues={{ name: '', surname: '' }}
          validate={(values) => problemsWith(guestShape, values)}
          onSubmit={(values) => Promise.resolve({ ok: true, value: guestShape.cast(values) })}
          onSuccess={(guest) => admit(fullName(guest), guest)}
        >
          <TextField name="name" label={t('walkIn.name')} autoComplete="off" isRequired />
          <TextField name="surname" label={t('walkIn.surname')} autoComplete="off" isRequired />
          <DialogActions onCancel={onClose}>{t('walkIn.add')}</DialogActions>
        </Form>
      )}
    </Dialog>
  );
}
