import { MARK_KINDS } from './marks';

/** A list is read whole, so that it works without a signal. */
export const MAX_ROLL = 5000;

export const MAX_MARKS_SENT = 100;
export const MAX_PASSES = 60;
export const MAX_CANDIDATES = 10;

/** A walk-in is an arrival of someone who is not on the list. */
export const DEVICE_MARK_KINDS = [...MARK_KINDS, 'walk-in'] as const;

/** The ids say what a pass is for, so that a refusal can say why. The code is what nobody can guess. */
export interface Pass {
  tenantId: number;
  activityId: number;
  slotId: number;
  personId: number;
  code: string;
}

/** In capitals and digits, which a QR code packs the tightest. */
export const writePass = ({ tenantId, activityId, slotId, personId, code }: Pass) =>
  ['TEQUIO', tenantId, activityId, slotId, personId, code].join(':');

function readPass(text: string): Pass | null {
  const [, tenant, activity, slot, person, code] =
    /^TEQUIO:(\d+):(\d+):(\d+):(\d+):([\dA-F]+)$/.exec(text) ?? [];

  if (!code) return null;

  return {
    tenantId: Number(tenant),
    activityId: Number(activity),
    slotId: Number(slot),
    personId: Number(person),
    code,
  };
}

export type PassRefusal =
  'not_a_pass' | 'other_tenant' | 'other_activity' | 'other_shift' | 'not_listed' | 'forged';

interface PassList<Holder> {
  id: number;
  entity_id: number;
  activity_id: number;
  people: Holder[];
}

/** Whose pass a scanned text is, or why it is none for this list. It needs no server. */
export function checkPass<Holder extends { person_id: number; pass_code: string }>(
  text: string,
  list: PassList<Holder>,
): Holder | PassRefusal {
  const pass = readPass(text);

  if (!pass) return 'not_a_pass';
  if (pass.tenantId !== list.entity_id) return 'other_tenant';
  if (pass.activityId !== list.activity_id) return 'other_activity';
  if (pass.slotId !== list.id) return 'other_shift';

  const holder = list.people.find(({ person_id }) => person_id === pass.personId);
  if (!holder) return 'not_listed';

  return holder.pass_code === pass.code ? holder : 'forged';
}
