import { sql } from 'kysely';

import type { Catalogue } from '@contract/api/talents';
import { offersFilter, type TalentFilter } from '@contract/rules/talents';
import { hasFlag } from '@contract/tenant';

import type { Actor } from '../../actor';
import { valuesIn } from '../../db/distinct';
import type { Tx } from '../../db/tx';
import { audit } from '../audit';
import { listBanners } from '../discovery';
import { isActive } from '../people';
import { countriesIn, labelLocalities, loadGazetteer } from '../places';
import { isListedFor } from './access';
import { byTitle } from './cards';

export async function loadIntro({ db }: Tx): Promise<string> {
  return (await db.selectFrom('talent_intros').select('intro').executeTakeFirst())?.intro ?? '';
}

export async function saveIntro(tx: Tx, actor: Actor, intro: string): Promise<void> {
  await tx.db
    .insertInto('talent_intros')
    .values({ intro })
    .onConflict((clash) => clash.constraint('talent_intros_pkey').doUpdateSet({ intro }))
    .execute();

  await audit(tx, actor, [{ kind: 'catalogue.updated', subjectId: tx.tenant.id }]);
}

/** Only where someone who is listed lives: the gazetteer has thousands of places. */
async function loadPlaces(tx: Tx, actor: Actor) {
  const homesBy = (column: string) =>
    valuesIn<number>({
      column,
      from: sql`profiles join people on people.id = person_id`,
      where: sql`${isListedFor(actor)} and ${isActive(tx)}`,
    });

  const homes = await tx.db
    .selectNoFrom([
      homesBy('country_id').as('country_id'),
      homesBy('state_id').as('state_id'),
      homesBy('locality_id').as('locality_id'),
    ])
    .executeTakeFirstOrThrow();

  function inUse<Place extends { id: number }>(places: Place[], key: keyof typeof homes) {
    const ids = new Set(homes[key]);

    return places.filter(({ id }) => ids.has(id));
  }

  const states = inUse((await loadGazetteer()).states, 'state_id');

  const localities = states.flatMap((state) =>
    labelLocalities({ ...state, localities: inUse(state.localities, 'locality_id') }).map(
      ({ id, label }) => ({ id, title: label, within: state.id }),
    ),
  );

  return {
    countries: inUse(countriesIn(tx.locale), 'country_id').map(({ id, name }) => ({
      id,
      title: name,
    })),
    states: states.map(({ id, name, countryId }) => ({ id, title: name, within: countryId })),
    localities,
  };
}

export async function loadCatalogue(tx: Tx, actor: Actor): Promise<Catalogue> {
  const itemsOf = (table: 'skills' | 'causes') =>
    tx.db.selectFrom(table).select(['id', 'title']).execute();

  const options = {
    ...(await loadPlaces(tx, actor)),
    skills: await itemsOf('skills'),
    interests: await itemsOf('causes'),
  };

  const offered = (filter: TalentFilter) =>
    offersFilter(tx.tenant, filter) ? byTitle(options[filter]) : [];

  return {
    intro: await loadIntro(tx),
    banners: hasFlag(tx.tenant, 'talents_banner') ? await listBanners(tx) : [],
    filters: {
      skills: offered('skills'),
      interests: offered('interests'),
      countries: offered('countries'),
      states: offered('states'),
      localities: offered('localities'),
    },
  };
}
