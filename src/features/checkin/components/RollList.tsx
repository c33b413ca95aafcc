import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { Button } from '@/ui/Button';
import { FilterChips } from '@/ui/FilterChips';
import { Note, Row } from '@/ui/layout';
import { SearchBox } from '@/ui/SearchBox';
import { wordsOf } from '@contract/text';

import { keyOf, type Line, stageOf, STAGES } from '../lines';
import type { Marker } from '../use-marker';
import styles from './roll.module.css';
import { RollLine } from './RollLine';

/** Drawing is what a slow phone pays for, so a long list shows a part at a time. */
const PART = 20;
const MORE = 100;

export function RollList({ lines, marker }: { lines: Line[]; marker?: Marker }) {
  const { t } = useTranslation('checkin');
  const [view, setView] = useState({ search: '', stage: '', limit: PART });

  const words = wordsOf(view.search);
  const found = lines.filter(
    (line) =>
      (!view.stage || stageOf(line) === view.stage) &&
      words.every((word) => line.folded.includes(word)),
  );

  const stages = STAGES.map((value) => ({
    value,
    size: lines.filter((line) => stageOf(line) === value).length,
  }));

  return (
    <>
      <Row className={styles.filters}>
        <SearchBox
          isInstant
          label={t('roll.search')}
          value={view.search}
          onSearch={(search) => setView({ ...view, search, limit: PART })}
        />
        <FilterChips
          label={t('roll.filter')}
          options={[
            { value: '', label: t('stages.all', { size: lines.length }) },
            ...stages.map(({ value, size }) => ({ value, label: t(`stages.${value}`, { size }) })),
          ]}
          value={view.stage}
          onChange={(stage) => setView({ ...view, stage, limit: PART })}
        />
      </Row>

      {found.length === 0 ? (
        <Note role="status">{t(lines.length === 0 ? 'roll.empty' : 'roll.noMatch')}</Note>
      ) : (
        <ul aria-label={t('roll.title')} className={styles.lines}>
          {found.slice(0, view.limit).map((line) => (
            <RollLine key={keyOf(line.subject)} line={line} marker={marker} />
          ))}
        </ul>
      )}

      {found.length > view.limit && (
        <Button variant="outline" onClick={() => setView({ ...view, limit: view.limit + MORE })}>
          {t('showMore', { count: Math.min(found.length - view.limit, MORE) })}
        </Button>
      )}
    </>
  );
}
