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

/** The words that a text must have to speak of a skill. */
function signsOf(skill: string): string[] {
  const words = singularsIn(skill);
  const telling = words.filter(({ word }) => word.length >= MIN_WORD_LENGTH);

  return (telling.length > 0 ? telling : words).map(({ singular }) => singular);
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

/** What is costly to work out of an activity. It lasts as long as that revision is remembered. */
const readings = new WeakMap<Candidate, { words: Set<string>; isInState: Map<number, boolean> }>();

function readingOf(candidate: Candidate) {
  const reading = readings.get(candidate) ?? {
    words: new Set(singularsIn(candidate.search_text).map(({ singular }) => singular)),
    isInState: new Map<number, boolean>(),
  };
  readings.set(candidate, reading);

  return reading;
}

/** Returns what says why an activity suits the person with these tastes. */
export function matcherOf({ causeIds, sdgs, skills, home }: Tastes) {
  const sought = skills
    .map((name) => ({ name, signs: signsOf(name) }))
    .filter(({ signs }) => signs.length > 0);

  return (candidate: Candidate): MatchReason[] => {
    const { cause, sdg_id, locations } = candidate;
    const { words, isInState } = readingOf(candidate);
    const reasons: MatchReason[] = [];

    if (cause && causeIds.includes(cause.id)) reasons.push({ kind: 'cause', name: cause.title });

    for (const { name, signs } of sought)
      if (signs.every((sign) => words.has(sign))) reasons.push({ kind: 'skill', name });

    if (sdgs.includes(sdg_id)) reasons.push({ kind: 'sdg', name: String(sdg_id) });
    if (!home) return reasons;

    const { id, name } = home.state;
    if (!isInState.has(id))
      isInState.set(
        id,
        locations.some((place) => isIn(home, place)),
      );
    if (isInState.get(id)) reasons.push({ kind: 'state', name });

    return reasons;
  };
}
