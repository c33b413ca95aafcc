import { id, object } from '../fields';
import { out } from '../replies';

/** The input of a call that names one record. */
export const byId = object({ id: id().required() });

/** The reply of a call that makes or saves one. */
export const savedId = object({ data: object({ id: out.integer }) });
