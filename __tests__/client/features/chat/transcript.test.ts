import fc from 'fast-check';

import { emptyTranscript, merge } from '@/features/chat/transcript';

import { aMessage } from '../../../support/client/chat';
import { forAll } from '../../../support/properties';

test('whatever order and repeats messages and deletions arrive in, the transcript is the same', () => {
  const ids = fc.array(fc.integer({ min: 1, max: 20 }));

  forAll(fc.array(fc.tuple(ids, ids)), (arrivals) => {
    const transcript = emptyTranscript();
    for (const [sent, deleted] of arrivals)
      merge(
        transcript,
        sent.map((id) => aMessage(id)),
        deleted,
      );

    const deleted = arrivals.flatMap(([, gone]) => gone);
    const kept = new Set(arrivals.flatMap(([sent]) => sent).filter((id) => !deleted.includes(id)));

    expect(transcript.messages.map(({ id }) => id)).toEqual(
      [...kept].sort((one, other) => one - other),
    );
  });
});
