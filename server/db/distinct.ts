import { type Expression, type RawBuilder, sql, type SqlBool } from 'kysely';

interface Source {
  column: string;
  from: RawBuilder<unknown>;
  where: Expression<SqlBool>;
}

/**
 * The values that a column takes, ascending, as an array. It hops along the column's index from one
 * value to the next, where `distinct` would read every row.
 */
export function valuesIn<Value>({ column, from, where }: Source): RawBuilder<Value[]> {
  const value = sql.ref(column);

  const first = (test: Expression<SqlBool>) =>
    sql`(select ${value} from ${from} where ${where} and ${test} order by ${value} limit 1)`;

  return sql`array(
    with recursive hops (found) as (
      select ${first(sql`${value} is not null`)}
      union all
      select ${first(sql`${value} > hops.found`)} from hops where hops.found is not null)
    select found from hops where found is not null)`;
}
