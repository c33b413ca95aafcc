import type { Activity } from '@contract/api/activities';
import type { MatchReason } from '@contract/api/discovery';
import { fold } from '@contract/text';

import type { statesOf } from '../places';

type State = Awaited<ReturnType<typeof statesOf>>[number];
type Place = Activity['locations'][number];

/** What a person's profile says of them. */
export interface Tastes {
  causeIds: number[];
  sdgs: number[];
  skills: string[];
  /** With every state of its country, itself included. */
  home?: { state: State; country: State[] };
}

interface Candidate extends Pick<Activity, 'cause' | 'sdg_id' | 'locations'> {
  search_text: string;
}

/** Shorter words, such as "de" and "para", say nothing of a skill. */
const MIN_WORD_LENGTH = 5;

/** About 55 km. A place further than this from every locality of a state is not in it. */
const MAX_DEGREES_AWAY = 0.5;

const singularsIn = (text: string) =>
  fold(text)
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean)
    .map((word) => ({ word, singular: word.replace(/e?s?$/, '') }));

function mentions(said: Set<string>, skill: string): boolean {
  const words = singularsIn(skill);
  const telling = words.filter(({ word }) => word.length >= MIN_WORD_LENGTH);

  return (
    words.length > 0 &&
    (telling.length > 0 ? telling : words).every(({ singular }) => said.has(singular))
  );
}

/** A place is in the state of its nearest locality or, without coordinates, in the one that its address names. */
function isIn({ state, country }: NonNullable<Tastes['home']>, place: Place): boolean {
  const { address, location_lat: latitude, location_lng: longitude } = place;

  if (latitude === null || longitude === null || state.localities.length === 0) {
    return address.split(',').some((part) => fold(part.trim()) === fold(state.name));
  }

  const distanceTo = ({ localities }: State) =>
    localities.reduce(
      (least, { at }) =>
        Math.min(least, ((at[0] ?? 0) - latitude) ** 2 + ((at[1] ?? 0) - longitude) ** 2),
      Infinity,
    );

  const distance = distanceTo(state);

  return (
    distance <= MAX_DEGREES_AWAY ** 2 && country.every((other) => distanceTo(other) >= distance)
  );
}

export function reasonsFor(
  { causeIds, sdgs, skills, home }: Tastes,
  { cause, sdg_id, search_text, locations }: Candidate,
): MatchReason[] {
  const said = new Set(singularsIn(search_text).map(({ singular }) => singular));
  const reasons: MatchReason[] = [];

  if (cause && causeIds.includes(cause.id)) reasons.push({ kind: 'cause', name: cause.title });

  for (const skill of skills)
    if (mentions(said, skill)) reasons.push({ kind: 'skill', name: skill });

  if (sdgs.includes(sdg_id)) reasons.push({ kind: 'sdg', name: String(sdg_id) });
  if (home && locations.some((place) => isIn(home, place)))
    reasons.push({ kind: 'state', name: home.state.name });

  return reasons;
}
