import { useNotify } from './hooks';
import type { Operation } from './operation';
import { useFailureAlert } from './use-failure-alert';
import { useSubmit } from './use-operation';

/** A write that has no form: success is a notice, failure an alert. It resolves to the result, if any. */
export function useCommand<Input, Output>(
  operation: Operation<Input, Output>,
  noticeOf: (output: Output) => string,
): (input: Input) => Promise<Output | undefined> {
  const submit = useSubmit(operation);
  const notify = useNotify();
  const alertOf = useFailureAlert();

  return async (input) => {
    const outcome = await submit(input);

    if (!outcome.ok) {
      alertOf(outcome.failure);
      return undefined;
    }

    notify(noticeOf(outcome.value));

    return outcome.value;
  };
}
