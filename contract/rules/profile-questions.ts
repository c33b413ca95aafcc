import { type Flag, hasFlag } from '../tenant';

export const FLAGGED_SECTIONS = ['extra', 'interest'] as const;

/** The forms that belong to a tenant and to no activity. Registration asks `custom` too. */
export const PROFILE_SECTIONS = ['custom', ...FLAGGED_SECTIONS] as const;

export type ProfileSection = (typeof PROFILE_SECTIONS)[number];

const SECTION_FLAGS = { extra: 'extra_questions', interest: 'interest_questions' } as const;

export function asksSection(tenant: { flags: readonly Flag[] }, section: ProfileSection): boolean {
  return section === 'custom' || hasFlag(tenant, SECTION_FLAGS[section]);
}

export const requiresEveryAnswer = (section: ProfileSection) => section === 'extra';
