import { type NotNull, sql } from 'kysely';

import type { BrowseFilters } from '@contract/api/activities';
import type { Banner, CustomFilter, Filters } from '@contract/api/discovery';
import { CURRENT_STATUSES, PUBLIC_STATUSES } from '@contract/rules/activities';
import { MAX_MAP_PINS } from '@contract/rules/discovery';
import { ORGANIZATION_TYPES } from '@contract/rules/organizations';
import { SDGS } from '@contract/rules/profile';

import { valuesIn } from '../../db/distinct';
import { inSpanishOrder, isAmong, paginate } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { matchesBrowseFilters } from '../activities';
import { fileUrl } from '../files';

export async function listBanners({ db, tenant }: Tx): Promise<Banner[]> {
  const rows = await db.selectFrom('banners').selectAll().orderBy('position').execute();

  return rows.map((row) => ({ ...row, url: fileUrl(tenant, row.image), order: row.position + 1 }));
}

export async function listCustomFilters({ db }: Tx): Promise<CustomFilter[]> {
  const options = sql<CustomFilter['options']>`(
    select coalesce(json_agg(json_build_object('id', id, 'value', value) order by position), '[]')
    from filter_values where filter_id = custom_filters.id)`;

  const rows = await db
    .selectFrom('custom_filters')
    .select(['id', 'title', 'position', options.as('options')])
    .orderBy('position')
    .execute();

  return rows.map((row) => ({
    ...row,
    order: row.position + 1,
    values: row.options.map(({ value }) => value),
  }));
}

const IS_PUBLIC = isAmong('activities.status', PUBLIC_STATUSES);

const inUse = <Value>(column: string) =>
  valuesIn<Value>({ column, from: sql`activities`, where: IS_PUBLIC });

export async function loadFilters(tx: Tx): Promise<Filters> {
  const tags = sql<string[]>`array(
    select tag from unnest(${inUse('alternative_type')}) as tag left join tags on tags.title = tag
    where tag <> '' order by tags.position, ${inSpanishOrder('tag')})`;

  const types = sql<string[]>`array(
    select distinct type from organizations where id = any(${inUse('organization_id')}))`;

  const used = await tx.db
    .selectNoFrom([tags.as('tags'), types.as('types'), inUse<number>('sdg_id').as('goals')])
    .executeTakeFirstOrThrow();

  return {
    alternativeType: used.tags,
    ods: SDGS.filter((goal) => used.goals.includes(goal)),
    entity_type: ORGANIZATION_TYPES.filter((type) => used.types.includes(type)),
    filtersCustom: await listCustomFilters(tx),
  };
}

export async function listPins({ db }: Tx, filters: BrowseFilters) {
  const query = db
    .selectFrom('activities')
    .innerJoin('locations', 'locations.activity_id', 'activities.id')
    .select([
      'locations.id',
      'activity_id',
      'title',
      'starts_at',
      'address',
      'latitude as location_lat',
      'longitude as location_lng',
    ])
    .where(isAmong('activities.status', CURRENT_STATUSES))
    .where('latitude', 'is not', null)
    .where('longitude', 'is not', null)
    .where(matchesBrowseFilters(filters))
    .$narrowType<{ location_lat: NotNull; location_lng: NotNull }>()
    .orderBy('starts_at')
    .orderBy('locations.id');

  const { data, meta } = await paginate(query, {}, MAX_MAP_PINS);

  return {
    data: data.map((pin) => ({ ...pin, activity_from: pin.starts_at?.toISOString() ?? null })),
    meta,
  };
}
