import { issueLink } from '@server/modules/mail';

import { day } from '../../support/server';

export const CALENDARS_RECORDS = {};

async function seatToken({ tenant, caller }) {
  const activity = await tenant.activity({ activity_from: `${day(1)}T09:00:00-06:00` });
  await tenant.seat(caller, activity);

  const slot = (await tenant.rows('slots')).find(({ activity_id }) => activity_id === activity.id);
  const link = {
    purpose: 'seat',
    destination: String(slot.id),
    hours: 1,
    personId: caller.id,
    address: caller.email,
  };

  return (await tenant.transact((tx) => issueLink(tx, link))).split('/').at(-1);
}

export const CALENDARS_VALUES = { 'reminder token': seatToken };

export const CALENDARS_OPEN = ['GET reminder/seat', 'POST reminder/give-up'];

export const CALENDARS_MANAGERS = [];
