import type { Flag } from '@contract/tenant';

import mainTenant from '../../../tenants/3612/tenant.json';

export const TOKEN = { token_type: 'Bearer', access_token: 'fresh', expires_in: 3600 };

/** A day in the tenant's time zone, counted from today. */
export const dayFromToday = (days: number) =>
  new Date(Date.now() + days * 86_400_000).toLocaleDateString('sv', {
    timeZone: mainTenant.time_zone,
  });

/** What the server writes into the page, for a tenant with only these flags. */
export const pageData = (flags: Flag[] = []) => ({
  isStatic: false,
  tenant: { ...mainTenant, flags, logo_url: '/logo.svg', wording: [] },
});

export const aUser = (fields: object = {}) => ({
  id: 7,
  name: 'Valeria',
  surname: 'Demo',
  email: 'valeria@demo.test',
  role_name: 'user',
  holds_premium: false,
  url: null,
  api_tour: '',
  policy_accept: true,
  talent: { image: null, title: '', short_description: '' },
  addresses: [],
  ...fields,
});

/** An open activity that began two days ago, to which the viewer has not applied. */
export const anActivity = (fields: object = {}) => ({
  id: 12,
  title: 'Vivero escolar',
  short_description: 'Preparamos almácigos.',
  description: '',
  terms_and_conditions: '',
  requirements: '',
  description_image: null,
  cause: null,
  alternative_type: '',
  color_alternative_type: 'brand',
  status: 1,
  status_alias: 'Abierta',
  acceptance: 'review',
  modality: 'in_person',
  deadline: dayFromToday(5),
  continuous_activity: false,
  activity_from: `${dayFromToday(-2)}T09:00:00-06:00`,
  activity_to: `${dayFromToday(6)}T13:00:00-06:00`,
  estimated_hours: null,
  automate_hours_calculation: false,
  quota: 10,
  occupied_quota: 0,
  slot_summary: null,
  minimum_age: null,
  entity_origin_id: mainTenant.id,
  beneficiary: null,
  locations: [],
  form: { fields: [] },
  survey: { fields: [] },
  image: null,
  type: '',
  participants: '',
  sdg_id: 0,
  shifts: [],
  donate: false,
  url_donar: '',
  url_donar_name: '',
  hidden_button: false,
  is_premium: false,
  requires_contract: false,
  premium_locked: false,
  guide_id: null,
  filter_value_ids: [],
  cancelled_at: null,
  cancellation_message: '',
  origin: { id: null, bussiness_name: mainTenant.name },
  organization_type: null,
  waitlisted: false,
  waitlist_position: null,
  pending_confirmation: null,
  attendance: null,
  survey_answered: false,
  activity_user_id: null,
  activity_user_status: null,
  ...fields,
});

export const pageOf = (rows: object[]) => ({
  data: rows,
  meta: { current_page: 1, last_page: 1, per_page: 30, total: rows.length },
});
