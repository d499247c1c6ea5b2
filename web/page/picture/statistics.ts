// Estimates that a few wrongly matched tiles must not spoil.

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

export function quantile(values: number[], share: number): number {
  return [...values].sort((a, b) => a - b)[Math.floor(share * values.length)] ?? 0;
}

export const median = (values: number[]) => quantile(values, 0.5);

export function indexOfLeast(values: number[]): number {
  return values.indexOf(Math.min(...values));
}

export const dot = (a: number[], b: number[]) => sum(a.map((value, at) => value * b[at]!));

export interface Observation {
  terms: number[];
  value: number;
  weight: number;
}

/** Ridge regression, by Gauss-Jordan elimination. The ridge makes pivoting needless. */
function leastSquares(observations: Observation[], ridge: number): number[] {
  const size = observations[0]!.terms.length;
  const equations = Array.from({ length: size }, (_, row) =>
    Array.from({ length: size + 1 }, (_, col) =>
      observations.reduce(
        (total, { terms, value, weight }) => total + weight * terms[row]! * (terms[col] ?? value),
        row === col ? ridge : 0,
      ),
    ),
  );
  equations.forEach((pivot, col) => {
    for (const equation of equations) {
      const times = equation === pivot ? 0 : equation[col]! / pivot[col]!;
      pivot.forEach((value, at) => (equation[at]! -= times * value));
    }
  });
  return equations.map((equation, row) => equation[size]! / equation[row]!);
}

/** The terms' coefficients, by reweighted least squares. An error far above `tolerance` counts little. */
export function robustFit(
  observations: Observation[],
  { ridge, tolerance }: { ridge: number; tolerance: number },
): number[] {
  let fit = leastSquares(observations, ridge);
  for (const slack of [4, 2, 1, 1]) {
    const reweighted = observations.map(({ terms, value, weight }) => {
      const error = (dot(terms, fit) - value) / (slack * tolerance);
      return { terms, value, weight: weight / (1 + error ** 2) };
    });
    fit = leastSquares(reweighted, ridge);
  }
  return fit;
}
