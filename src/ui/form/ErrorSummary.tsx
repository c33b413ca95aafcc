import { type MouseEvent, use, useEffect, useRef } from 'react';

import { Alert } from '../Alert';
import { problemText } from '../format';
import { controlId, FormContext } from './context';

interface Props {
  /** A failure that belongs to no field. */
  message: string | undefined;
  labels: Record<string, string>;
  /** The number of the last finished attempt, each of which brings the focus here. */
  attempt: number;
}

/** A question takes no colon. */
const leadIn = (label = '') => (label.endsWith('?') ? label : `${label}:`);

export function ErrorSummary({ message, labels, attempt }: Props) {
  const { id, errors } = use(FormContext);
  const summary = useRef<HTMLDivElement>(null);

  // In the order of the form, which is the order in which its fields named themselves.
  const order = Object.keys(labels);
  const entries = Object.entries(errors).sort(
    ([one], [other]) => order.indexOf(one) - order.indexOf(other),
  );

  useEffect(() => {
    if (attempt > 0) summary.current?.focus();
  }, [attempt]);

  if (message === undefined && entries.length === 0) return null;

  function focusField(event: MouseEvent, name: string) {
    event.preventDefault();
    document.getElementById(controlId(id, name))?.focus();
  }

  return (
    <Alert tone="danger" ref={summary} tabIndex={-1}>
      <p>{message ?? problemText({ code: 'invalid_input' })}</p>

      {entries.length > 0 && (
        <ul>
          {entries.map(([name, error]) => (
            <li key={name}>
              {name in labels ? (
                <a href={`#${controlId(id, name)}`} onClick={(event) => focusField(event, name)}>
                  {leadIn(labels[name])} {error}
                </a>
              ) : (
                error
              )}
            </li>
          ))}
        </ul>
      )}
    </Alert>
  );
}
