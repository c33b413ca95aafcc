interface Target {
  atLeast?: number;
  atMost?: number;
}

/** Something measured several times. Its target applies to the median. */
export interface Figure extends Target {
  name: string;
  unit: string;
  median: number;
  min: number;
  max: number;
  samples: number;
  note?: string;
}

const rounded = (value: number) => Number(value.toPrecision(3));

export const mean = (values: number[]) =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

export const percentile = (values: number[], rank: number) =>
  values.toSorted((one, other) => one - other)[Math.ceil((values.length * rank) / 100) - 1] ?? NaN;

export async function timed<Result>(work: () => Promise<Result>) {
  const start = performance.now();
  const result = await work();

  return { result, ms: performance.now() - start };
}

export function figureOf(
  name: string,
  unit: string,
  samples: number[],
  target: Target = {},
): Figure {
  const sorted = samples.toSorted((one, other) => one - other);
  const middle = (sorted.length - 1) / 2;
  const median = ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;

  return {
    name,
    unit,
    median,
    min: sorted[0] ?? NaN,
    max: sorted.at(-1) ?? NaN,
    samples: samples.length,
    ...target,
  };
}

export function missesTarget({ median, atLeast = -Infinity, atMost = Infinity }: Figure): boolean {
  return !(median >= atLeast && median <= atMost);
}

export function describeFigure(figure: Figure): string {
  const { name, unit, median, min, max, samples, atLeast, atMost, note } = figure;

  const target =
    (atLeast !== undefined && `at least ${atLeast}`) ||
    (atMost !== undefined && `at most ${atMost}`);
  const verdict = target ? `  ${missesTarget(figure) ? 'MISSES' : 'meets'} ${target}` : '';

  return `  ${name.padEnd(30)} ${rounded(median)} ${unit} (${rounded(min)}–${rounded(max)} in ${samples})${verdict}${note ? `  [${note}]` : ''}`;
}
