import { useState } from 'react';

import type { Operation } from './operation';
import { useFailureAlert } from './use-failure-alert';
import { useSubmit } from './use-operation';

/** Starts a download, tells whether it is under way, and shows an alert if it fails. */
export function useDownload<Input>(operation: Operation<Input, { name: string }>) {
  const submit = useSubmit(operation);
  const alertOf = useFailureAlert();
  const [isBusy, setBusy] = useState(false);

  async function start(input: Input): Promise<void> {
    setBusy(true);
    const outcome = await submit(input);
    setBusy(false);

    if (!outcome.ok) alertOf(outcome.failure);
  }

  return { isBusy, start: (input: Input) => void start(input) };
}
