// At most two decimals, so that a thousands separator is refused instead of misread.
const AMOUNT = /^-?\d*([.,]\d{0,2})?$/;

/** A typed amount, with a point or a comma. Blank is null, and anything else NaN, for a schema to name. */
export function typedAmount(typed: string): number | null {
  const text = typed.trim();
  if (text === '') return null;

  return AMOUNT.test(text) ? Number(text.replace(',', '.')) : NaN;
}
