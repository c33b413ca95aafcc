import type { discoveryApi, MatchReason } from '@contract/api/discovery';
import type { InputOf } from '@contract/endpoint';
import { PAGE_SIZES } from '@contract/replies';
import { CURRENT_STATUSES, seatsLeft } from '@contract/rules/activities';
import { applyRefusal } from '@contract/rules/applications';
import { MATCH_WEIGHTS } from '@contract/rules/discovery';

import { type Actor, requirePerson } from '../../actor';
import { isAmong, isAnyOf, pageOfList } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { idsOf } from '../../ids';
import {
  type Content,
  occupiedQuota,
  presentStandings,
  selectStandings,
  summariseSlots,
  withContents,
} from '../activities';
import { isLockedFor } from '../premium';
import { matcherOf } from './matching';
import { loadTastes } from './tastes';

const scoreOf = (reasons: MatchReason[]) =>
  reasons.reduce((sum, { kind }) => sum + MATCH_WEIGHTS[kind], 0);

/** Each activity with a seat that the person can apply for, soonest first. */
async function listCandidates(tx: Tx, personId: number): Promise<Content[]> {
  const rows = await selectStandings(tx, personId)
    .clearSelect()
    .select(['activities.id', 'revision', 'seated', 'applications.status'])
    .where(isAmong('activities.status', CURRENT_STATUSES))
    .where(({ not }) => not(isLockedFor(tx, personId)))
    .orderBy('starts_at')
    .orderBy('activities.id')
    .execute();

  const isOpen = (content: Content, { seated, status }: (typeof rows)[number]) => {
    const { deadline, continuous_activity, hidden_button, quota, offered_slots } = content;

    // Field by field, since a content is wide. A cancelled one is never in a current status.
    const standing = {
      status: content.status,
      deadline,
      continuous_activity,
      hidden_button,
      quota,
      cancelled_at: null,
      activity_user_status: status,
      occupied_quota: occupiedQuota(seated),
      slot_summary: summariseSlots(offered_slots, seated, tx.now),
    };

    return seatsLeft(standing) > 0 && !applyRefusal(standing, tx.today);
  };

  return (await withContents(tx, rows))
    .filter(({ content, row }) => isOpen(content, row))
    .map(({ content }) => content);
}

/** Ranked here and not in SQL, since the gazetteer and the rule of applying are not in the database. */
export async function listSuggestions(
  tx: Tx,
  actor: Actor,
  input: InputOf<typeof discoveryApi.suggestions>,
) {
  const person = requirePerson(actor);
  const { tastes, missing } = await loadTastes(tx, person.id);
  const reasonsFor = matcherOf(tastes);

  const ranked = (await listCandidates(tx, person.id))
    .map((candidate) => {
      const reasons = reasonsFor(candidate);

      return { id: candidate.id, reasons, score: scoreOf(reasons) };
    })
    .sort((one, other) => other.score - one.score);

  const { data: shown, meta } = pageOfList(ranked, input, PAGE_SIZES.cards);
  const ids = idsOf(shown);
  const standings = await selectStandings(tx, person.id)
    .where(isAnyOf('activities.id', ids))
    .execute();
  const activities = await presentStandings(tx, standings);

  return {
    data: shown.flatMap(({ id, reasons }) =>
      activities
        .filter((activity) => activity.id === id)
        .map((activity) => ({ ...activity, reasons })),
    ),
    meta,
    missing,
  };
}
