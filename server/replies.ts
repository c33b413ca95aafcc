/** The reply of a change to `count` records. */
export const changedCount = (count: number) => ({ data: { changed: count } });

// Each of these makes a handler of a command, for `handle` and `handleInSteps` alike.

type Work<Given extends unknown[], Result> = (...given: Given) => Promise<Result>;

/** Replies with the command's result as `data`. */
export function withData<Given extends unknown[], Result>(command: Work<Given, Result>) {
  return async (...given: Given) => ({ data: await command(...given) });
}

/** Replies with the id of the record that the command made. */
export function withId<Given extends unknown[]>(command: Work<Given, number>) {
  return async (...given: Given) => ({ data: { id: await command(...given) } });
}

/** Replies with the number of records that the command says it changed. */
export function withCount<Given extends unknown[]>(command: Work<Given, number>) {
  return async (...given: Given) => changedCount(await command(...given));
}

/** For a command that changes one record, or else refuses. */
export function changingOne<Given extends unknown[]>(command: Work<Given, void>) {
  return async (...given: Given) => {
    await command(...given);

    return changedCount(1);
  };
}
