import { useLocation, useSearchParams } from 'react-router-dom';

import type { Shape } from '@contract/endpoint';
import { problemsIn } from '@contract/problems';

const PAGE = 'page[number]';

/** In the address, `page[number]` is `page` and `filter[status]` is `status`. */
const shortName = (field: string) =>
  field === PAGE ? 'page' : field.replace(/^filter\[(.*)\]$/, '$1');

/** Rendering lags behind the address, and two changes in a row must both hold. */
export const currentParams = () => new URLSearchParams(location.search);

/** An address is anyone's to edit, so a value that the endpoint would refuse is left out. */
function acceptable<Query>(
  shape: Shape<Query>,
  fields: Record<string, unknown>,
  defaults: object,
): Query {
  try {
    return shape.validateSync({ ...defaults, ...fields }, { abortEarly: false });
  } catch (error) {
    const problems = problemsIn(error);
    const kept = Object.entries(fields).filter(([field]) => !(field in problems));

    return shape.validateSync({ ...defaults, ...Object.fromEntries(kept) });
  }
}

/** The query of a list, kept in the address so that reload, back and a shared link keep the view. */
export function useUrlQuery<Query>(shape: Shape<Query>, defaults: NoInfer<Query> & object) {
  const [params, setParams] = useSearchParams();
  const { pathname } = useLocation();

  const description = shape.describe();
  const names = 'fields' in description ? Object.keys(Object(description.fields)) : [];

  // Who and what the list is about come from the page, never from the query string.
  const given = names
    .filter(
      (name) =>
        /^(page|filter|sort|(from|to|by|figure)$)/.test(name) && params.has(shortName(name)),
    )
    .map((name) => [name, params.get(shortName(name))]);

  /** Any change but one of page goes back to the first page. */
  function changeAll(values: [field: keyof Query & string, value: string | number][]) {
    // A search whose pause ends while the next page is loading must not call the visitor back.
    if (location.pathname !== pathname) return;

    const next = currentParams();

    next.delete(shortName(PAGE));

    for (const [field, value] of values) {
      if (value === '' && !(field in defaults)) next.delete(shortName(field));
      else next.set(shortName(field), String(value));
    }

    setParams(next, { replace: values.every(([field]) => field !== PAGE) });
  }

  const change = (field: keyof Query & string, value: string | number) =>
    changeAll([[field, value]]);

  function clear(fields: (keyof Query & string)[]) {
    const next = currentParams();

    for (const field of [PAGE, ...fields]) next.delete(shortName(field));

    setParams(next, { replace: true });
  }

  return [
    acceptable(shape, Object.fromEntries(given), defaults),
    change,
    clear,
    changeAll,
  ] as const;
}
