import fc from 'fast-check';

/** Checks a property on the same few hundred cases in every run. It takes what `fc.property` takes. */
export function forAll(...arbitrariesThenCheck: Parameters<typeof fc.property>) {
  fc.assert(fc.property(...arbitrariesThenCheck), { seed: 2026, numRuns: 300 });
}

export const instants = fc.date({
  min: new Date('1975-01-01'),
  max: new Date('2099-12-31'),
  noInvalidDate: true,
});

export const days = instants.map((instant) => instant.toISOString().slice(0, 10));
