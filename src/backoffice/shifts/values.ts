import { typedAmount } from '@/ui/form/amount';
import { problemsWith } from '@/ui/form/validation';
import type { Activity } from '@contract/api/activities';
import { adminShiftsApi } from '@contract/api/admin/shifts';
import type { Slot, SlotTime } from '@contract/api/shifts';
import { problem, type Problems } from '@contract/problems';
import { WEEKDAYS } from '@contract/rules/shifts';
import { toWallClock, typedInstant } from '@contract/wall-clock';

type Span = Pick<SlotTime, 'starts_at' | 'ends_at'>;

export const spanOnClock = (zone: string, { starts_at, ends_at }: Span): Span => ({
  starts_at: toWallClock(zone, starts_at),
  ends_at: toWallClock(zone, ends_at),
});

export const typedSpan = (zone: string, { starts_at, ends_at }: Span): Span => ({
  starts_at: typedInstant(zone, starts_at),
  ends_at: typedInstant(zone, ends_at),
});

/** A shift as its form holds it. A new one starts at the activity's first place. */
export function toValues(zone: string, activity: Activity, slot: Slot | undefined) {
  const place = slot ? slot.location : activity.locations[0];

  return {
    ...(slot ? spanOnClock(zone, slot) : { starts_at: '', ends_at: '' }),
    title: slot?.title ?? '',
    quota: String(slot?.quota || ''),
    location_id: String(place?.id ?? ''),
    people: slot?.leads.map(({ id }) => String(id)) ?? [],
    repeats: false,
    weekly: { weekdays: new Array<string>(), until: '' },
  };
}

export type SlotValues = ReturnType<typeof toValues>;

export function toSlot(zone: string, values: SlotValues) {
  const { weekdays, until } = values.weekly;

  return {
    ...typedSpan(zone, values),
    title: values.title,
    quota: typedAmount(values.quota) ?? 0,
    location_id: Number(values.location_id) || null,
    lead_ids: values.people.map(Number),
    ...(values.repeats && {
      weekly: { weekdays: WEEKDAYS.filter((day) => weekdays.includes(String(day))), until },
    }),
  };
}

export function problemsOf(zone: string, id: number, values: SlotValues): Problems {
  const slot = { ...toSlot(zone, values), id };
  const { lead_ids: people, ...problems } = problemsWith(adminShiftsApi.create.input, slot);
  const endsFirst = Date.parse(slot.ends_at) <= Date.parse(slot.starts_at);

  return {
    ...problems,
    ...(people && { people }),
    ...(endsFirst && { ends_at: problem('ends_before_start') }),
  };
}
