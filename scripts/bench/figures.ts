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
}

const rounded = (value: number) => Number(value.toPrecision(3));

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
    min: Math.min(...samples),
    max: Math.max(...samples),
    samples: samples.length,
    ...target,
  };
}

export function missesTarget({ median, atLeast = -Infinity, atMost = Infinity }: Figure): boolean {
  return !(median >= atLeast && median <= atMost);
}

export function describeFigure(figure: Figure): string {
  const { name, unit, median, min, max, samples, atLeast, atMost } = figure;

  const target =
    (atLeast !== undefined && `at least ${atLeast}`) ||
    (atMost !== undefined && `at most ${atMost}`);
  const verdict = target ? `  ${missesTarget(figure) ? 'MISSES' : 'meets'} ${target}` : '';

  return `  ${name.padEnd(28)}${rounded(median)} ${unit} (${rounded(min)}–${rounded(max)} in ${samples})${verdict}`;
}
