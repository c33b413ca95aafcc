import { createContext } from 'react';

export interface FormScope {
  id: string;
  /** Messages by field name. They are flat, so `locations[0].address` is one key. */
  errors: Record<string, string>;
  /** Tells the error summary what a field is called. */
  nameField(name: string, label: string): void;
}

export const FormContext = createContext<FormScope>({
  id: '',
  errors: {},
  nameField: () => undefined,
});

export const controlId = (formId: string, name: string) => `${formId}-${name}`;
