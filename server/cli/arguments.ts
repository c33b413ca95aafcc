import { InvalidArgumentError } from 'commander';
import { type Schema, ValidationError } from 'yup';

import { id } from '@contract/fields';

export function readEntity(text: string): number {
  if (!/^\d+$/.test(text) || !id().isValidSync(text))
    throw new InvalidArgumentError('It must be a tenant’s id, such as 3612.');

  return Number(text);
}

/** Reads an option by the rule that the same field has everywhere else. */
export function readAs<Value>(field: Schema<Value>, expected: string) {
  return (text: string) => {
    try {
      return field.validateSync(text);
    } catch (error) {
      throw error instanceof ValidationError
        ? new InvalidArgumentError(`It must be ${expected}.`)
        : error;
    }
  };
}
