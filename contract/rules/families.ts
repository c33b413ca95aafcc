import { problem, type Problems } from '../problems';
import { type ApplicationStatus, personRefusal } from './applications';
import { ageOn, birthdayProblems } from './profile';

const ADULT_AGE = 18;

export const FAMILY_LIMITS = { children: 10, party: 10 } as const;

/** An adult consents for themselves, and so needs an account of their own. */
const isMinor = (today: string, birthday: string) => ageOn(today, birthday) < ADULT_AGE;

export function childProblems(today: string, birthday: string | undefined): Problems {
  const problems = birthdayProblems(today, birthday);
  if (!birthday || problems.birthday || isMinor(today, birthday)) return problems;

  return { birthday: problem('child_is_adult', { age: ADULT_AGE }) };
}

/** What can keep a relative or a child from being booked. */
export const OBSTACLES = [
  'already_applied',
  'not_selected',
  'grown_up',
  'too_young',
  'birthday_needed',
] as const;

interface Member {
  is_child: boolean;
  birthday: string | null;
  status: ApplicationStatus | null;
}

export function obstacleFor({ is_child, birthday, status }: Member, today: string) {
  const isGrownUp = is_child && birthday !== null && !isMinor(today, birthday);

  return personRefusal(status) ?? (isGrownUp ? 'grown_up' : null);
}

/** What a minimum age has against someone on a day, if anything. */
export function ageObstacle(birthday: string | null, minimumAge: number | null, day: string) {
  if (minimumAge === null) return null;
  if (birthday === null) return 'birthday_needed';

  return ageOn(day, birthday) < minimumAge ? 'too_young' : null;
}
