import type { Page } from '@playwright/test';
import { sql } from 'kysely';

import type { Tx } from '@server/db/tx';
import { found } from '@server/refusal';

import { seedWith } from './database';
import { type Figure, figureOf } from './figures';
import { signIn } from './load';
import { newPhone, responseTo, slowDown, startBrowser } from './phone';
import type { Stage } from './stage';

const PEOPLE = 500;
const TAPS = 7;

/** What counts as a good response to an interaction, in the Core Web Vitals. */
const TARGET = { atMost: 200 };

/** Each is typed and erased, letter by letter. */
const SEARCHES = ['ana', 'mor', 'ig', 'lo'];

/** Fills the list on which the demo's captain has made marks. Half of the newcomers have arrived. */
async function fillList({ db }: Tx): Promise<number> {
  const { rows } = await sql<{ slot_id: number }>`
    with slot as (
      select slots.id, activity_id from slots join attendance_marks on slot_id = slots.id
      where key is not null limit 1),
    added as (
      insert into people (name, surname, sort_name, role, kind, first_active_day, created_at)
      select name, surname, lower(name || ' ' || surname), 'user', 'employee', current_date, now()
      from generate_series(1, ${PEOPLE} - (select count(*) from bookings, slot where slot_id = slot.id)) as number,
        initcap(translate(left(md5(number::text), 7), '0123456789', 'ghilmnoprs')) as name,
        initcap(translate(right(md5(number::text), 8), '0123456789', 'ghilmnoprs')) as surname
      returning id),
    applied as (
      insert into applications (activity_id, person_id, status, comment, answers, accepted_terms, applied_at)
      select activity_id, added.id, 2, '', '[]', '', now() from added, slot
      returning id, person_id),
    marked as (
      insert into attendance_marks (slot_id, person_id, kind, marked_at)
      select slot.id, added.id, 'in', now() from added, slot where added.id % 2 = 0)
    insert into bookings (application_id, slot_id, state, attendance, booked_at)
    select applied.id, slot.id, 'seated', case when person_id % 2 = 0 then 'attended' end, now()
    from applied, slot
    returning slot_id`.execute(db);

  return found(rows[0]).slot_id;
}

/** From a key to the paint of the list that it filters, which comes a moment after that of the letter. */
async function untilFiltered(page: Page, key: string): Promise<number | null> {
  const watch = await page.evaluateHandle(() => ({
    duration: new Promise<number | null>((resolve) => {
      let pressed = 0;
      addEventListener('keydown', ({ timeStamp }) => (pressed = timeStamp), { once: true });

      const observer = new MutationObserver(() => {
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - pressed)));
      });
      observer.observe(document.querySelector('main') ?? document, {
        childList: true,
        subtree: true,
      });

      // A letter may leave the same people on screen.
      setTimeout(() => resolve(null), 3000);
    }),
  }));

  await page.keyboard.press(key);

  return watch.evaluate(({ duration }) => duration);
}

/** A list of 500 people on a cheap phone with no signal. */
export async function checkinList(stage: Stage): Promise<Figure[]> {
  const { storage, filled: slotId } = await seedWith(stage, fillList);
  const { url } = await stage.startDemo(storage);
  const [name = '', value = ''] = (await signIn(url, 'captain@demo.test')).headers.cookie.split(
    '=',
  );

  const page = await newPhone(await startBrowser(stage));
  await page.context().addCookies([{ name, value, url }]);
  await page.goto(`${url}/checkin/${slotId}`);
  await page.getByRole('button', { name: `Todos ${PEOPLE}` }).waitFor();
  await page.waitForTimeout(5000);
  await page.context().setOffline(true);
  await slowDown(page);

  const keys = SEARCHES.flatMap((search) => [...search, ...Array.from(search, () => 'Backspace')]);
  const filtering: number[] = [];
  await page.getByRole('searchbox').focus();

  for (const key of keys) {
    const duration = await untilFiltered(page, key);
    if (duration !== null) filtering.push(duration);
  }

  const next = page.locator('main li [aria-pressed=false]').first();
  const ticking: number[] = [];

  while (ticking.length < TAPS) ticking.push(await responseTo(page, () => next.tap()));

  return [
    figureOf('a key to the filtered list', 'ms', filtering, TARGET),
    figureOf('a tap to its tick', 'ms', ticking, TARGET),
  ];
}
