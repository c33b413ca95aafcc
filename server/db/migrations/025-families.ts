export const families = `
  -- A child's \`employee_id\` is their guardian.
  alter table people add constraint child_has_no_account check (kind <> 'child' or (
    email is null and password_hash is null and employee_number is null and role = 'user'));

  -- When a guardian accepted the \`accepted_terms\` of a child's application.
  alter table applications add column guardian_consent_at timestamptz;
  create index on applications (tenant_id, booked_with) where booked_with is not null;`;
