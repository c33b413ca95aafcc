import type { Shape } from '@contract/endpoint';
import { type Problems, problemsIn } from '@contract/problems';

/** What a schema of the contract finds wrong with a value, so that a form checks as the server will. */
export function problemsWith(shape: Shape<unknown>, value: unknown): Problems {
  try {
    shape.validateSync(value, { abortEarly: false });

    return {};
  } catch (error) {
    return problemsIn(error);
  }
}
