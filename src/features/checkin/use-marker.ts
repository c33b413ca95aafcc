import { nanoid } from '@reduxjs/toolkit';
import { useMemo } from 'react';
import { useDispatch } from 'react-redux';

import { useUser } from '@/store/hooks';
import type { DeviceMark } from '@contract/api/checkin';
import type { MarkKind } from '@contract/rules/marks';

import type { Line, Queued } from './lines';
import { marksMade } from './slice';

let lastTick = 0;

/** Unique, and sorting after every key that this device made before. */
function nextKey(): string {
  lastTick = Math.max(lastTick + 1, Date.now());

  return `${lastTick}-${nanoid()}`;
}

/** Now, but never before the mark that it answers: another device's clock may be ahead of this one's. */
function timeAfter(seen: string | null): string {
  return new Date(Math.max(Date.now(), seen ? Date.parse(seen) + 1 : 0)).toISOString();
}

export type WalkIn = Pick<DeviceMark, 'person_id' | 'identifier' | 'name' | 'surname'>;

/** The ways of marking a list. They only queue, so none of them waits or fails. */
export function useMarker(slotId: number) {
  const dispatch = useDispatch();
  const ownerId = useUser().id;

  return useMemo(() => {
    const queued = (name: string, mark: Omit<DeviceMark, 'key'>): Queued => ({
      ownerId,
      slotId,
      name,
      mark: { ...mark, key: nextKey() },
    });

    return {
      mark(lines: Line[], kind: MarkKind): void {
        const marks = lines.map(({ name, subject, marked_at }) =>
          queued(name, { ...subject, kind, at: timeAfter(marked_at) }),
        );

        dispatch(marksMade(marks));
      },

      admit(name: string, walkIn: WalkIn): void {
        dispatch(marksMade([queued(name, { ...walkIn, kind: 'walk-in', at: timeAfter(null) })]));
      },
    };
  }, [dispatch, ownerId, slotId]);
}

export type Marker = ReturnType<typeof useMarker>;
