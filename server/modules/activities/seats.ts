import type { Activity } from '@contract/api/activities';

/** A shift that is not cancelled. Instants are in UTC, so they compare as text. */
export interface OfferedSlot {
  id: number;
  quota: number;
  starts_at: string;
  ends_at: string;
}

/** The taken seats of each slot that has any, by its id. */
type Seated = Record<string, number>;

const NOT_BOOKED = { slotIds: [], isWholeSeries: false };

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

export const occupiedQuota = (seated: Seated) => sum(Object.values(seated));

/** An activity's shifts at a glance, given earliest first. The viewer's next one goes before anyone's. */
export function summariseSlots(
  slots: OfferedSlot[] | null,
  seated: Seated,
  now: Date,
  own: { slotIds: number[]; isWholeSeries: boolean } = NOT_BOOKED,
): Activity['slot_summary'] {
  if (!slots) return null;

  const instant = now.toISOString();
  const ahead = slots.filter(({ ends_at }) => ends_at > instant);
  const booked = ahead.filter(({ id }) => own.slotIds.includes(id));
  const next = booked[0] ?? ahead[0];

  const isLimited = slots.length > 0 && ahead.every(({ quota }) => quota > 0);
  const seatsLeft = sum(ahead.map(({ id, quota }) => Math.max(quota - (seated[id] ?? 0), 0)));

  return {
    total: slots.length,
    upcoming: ahead.length,
    seats_left: isLimited ? seatsLeft : null,
    booked: booked.length,
    whole_series: own.isWholeSeries,
    next_from: next?.starts_at ?? null,
    next_to: next?.ends_at ?? null,
  };
}
