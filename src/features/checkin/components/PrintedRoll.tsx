import { useEffect, useState } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';

import { useFormat } from '@/ui/format';
import type { Shift } from '@contract/api/checkin';

import { keyOf, type Line } from '../lines';
import styles from './printed.module.css';
import { nameOfShift, ShiftFacts } from './ShiftFacts';

/** Blank rows, for walk-ins. */
const SPARE_ROWS = 8;

const COLUMNS = ['person', 'area', 'arrived', 'left', 'signature'] as const;

function useIsPrinting(): boolean {
  const [isPrinting, setPrinting] = useState(false);

  useEffect(() => {
    // The browser lays the pages out as soon as this returns.
    const begin = () => flushSync(() => setPrinting(true));
    const end = () => setPrinting(false);

    addEventListener('beforeprint', begin);
    addEventListener('afterprint', end);

    return () => {
      removeEventListener('beforeprint', begin);
      removeEventListener('afterprint', end);
    };
  }, []);

  return isPrinting;
}

/** What the page prints: the whole list, to be filled in by hand. It needs no signal. */
export function PrintedRoll({ shift, lines }: { shift: Shift; lines: Line[] }) {
  const { t } = useTranslation('checkin');
  const format = useFormat();

  if (!useIsPrinting()) return null;

  return createPortal(
    <div className={styles.sheet}>
      <h1>{nameOfShift(shift)}</h1>
      <ShiftFacts shift={shift} />
      <table>
        <thead>
          <tr>
            {COLUMNS.map((column) => (
              <th key={column}>{t(`sheet.${column}`)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.map(({ subject, name, area, arrived_at, left_at }) => (
            <tr key={keyOf(subject)}>
              <td>{name}</td>
              <td>{area}</td>
              <td>{arrived_at && format.time(arrived_at)}</td>
              <td>{left_at && format.time(left_at)}</td>
              <td />
            </tr>
          ))}
          {Array.from({ length: SPARE_ROWS }, (_, index) => (
            <tr key={index}>
              {COLUMNS.map((column) => (
                <td key={column} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>,
    document.body,
  );
}
