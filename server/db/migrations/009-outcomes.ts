import { fileKey, foreignKey, ID, tenantTable } from './ddl';

export const outcomes = `
  ${tenantTable(
    'survey_responses',
    `${ID},
    application_id integer not null,
    commentary text not null,
    participated boolean not null,
    satisfaction smallint check (satisfaction between 1 and 5),
    answers jsonb not null,
    -- The author's consent and a manager's word. The home page needs both.
    share_comment boolean not null default false,
    state text not null default 'waiting' check (state in ('waiting', 'approved', 'hidden')),
    created_at timestamptz not null,
    unique (tenant_id, application_id),
    ${foreignKey('application_id', 'applications', 'cascade')}`,
  )}
  create index on survey_responses (tenant_id, state, created_at, id) where share_comment;
  create index on survey_responses (tenant_id, created_at, id) include (application_id) where share_comment;

  ${tenantTable(
    'activity_results',
    `${ID},
    activity_id integer not null,
    beneficiaries integer check (beneficiaries >= 0),
    summary text not null default '',
    closed_at timestamptz not null,
    constraint one_close_out unique (tenant_id, activity_id),
    ${foreignKey('activity_id', 'activities')}`,
  )}

  ${tenantTable(
    'result_outputs',
    `${ID},
    result_id integer not null,
    amount double precision not null check (amount >= 0),
    unit text not null,
    ${foreignKey('result_id', 'activity_results', 'cascade')}`,
  )}
  create index on result_outputs (tenant_id, result_id, id);

  ${tenantTable(
    'result_photos',
    `${ID},
    result_id integer not null,
    image text not null,
    thumbnail text not null,
    caption text not null,
    ${foreignKey('result_id', 'activity_results')},
    ${fileKey('image')},
    ${fileKey('thumbnail')}`,
  )}
  create index on result_photos (tenant_id, result_id, id);`;
