// Released migrations are built from these, so their output must never change.

const CURRENT_TENANT = `nullif(current_setting('tequio.tenant', true), '')::integer`;

/**
 * A table whose rows belong to a tenant, and which shows only those of the transaction's. As a subquery,
 * the tenant is read once and not for every row, and a plan made for a small tenant suits a large one.
 */
export function tenantTable(name: string, columns: string): string {
  return `
    create table ${name} (
      tenant_id integer not null default ${CURRENT_TENANT}
        references tenants on delete cascade deferrable,
      ${columns}
    );
    alter table ${name} enable row level security;
    alter table ${name} force row level security;
    create policy own_tenant on ${name} using (tenant_id = (select ${CURRENT_TENANT}));`;
}

export const ID = 'id integer generated always as identity, primary key (tenant_id, id)';

/** A key that cannot point into another tenant. Deferrable, so that rows restore in any order. */
export function foreignKey(column: string, table: string, onDelete = 'no action'): string {
  return `foreign key (tenant_id, ${column}) references ${table} (tenant_id, id)
    on delete ${onDelete} deferrable`;
}

/** A column that names a row of `files`. */
export function fileKey(column: string): string {
  return `foreign key (tenant_id, ${column}) references files (tenant_id, name) deferrable`;
}

/** `join` picks the activities that the changed row, `old` or `new`, is a part of. */
export const revisedBy = (table: string, events: string, join: string) => `
  create or replace function revise_by_${table}() returns trigger language plpgsql as $$ begin
    update activities set revision = default where ${join};
    return null;
  end $$;
  create trigger revise after ${events} on ${table} for each row execute function revise_by_${table}();`;

export const revisedByPart = (table: string) =>
  revisedBy(table, 'insert or update or delete', 'id in (old.activity_id, new.activity_id)');
