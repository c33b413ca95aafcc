import { problem, type Problems } from '@contract/problems';

/** Some shifts, or all that are to come and those added later. */
export type SlotChoice = number[] | 'all';

/** An activity without shifts leaves nothing to choose. */
export const blankChoice = (activity: { slot_summary: object | null }): SlotChoice =>
  activity.slot_summary ? [] : 'all';

export const isEmptyChoice = (choice: SlotChoice) => choice !== 'all' && choice.length === 0;

/** A choice as the `slot_ids` of a call. */
export const toSlotIds = (choice: SlotChoice) => (choice === 'all' ? undefined : choice);

export const choiceProblems = (choice: SlotChoice): Problems =>
  isEmptyChoice(choice) ? { slot_ids: problem('required') } : {};
