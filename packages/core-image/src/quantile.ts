/** The value that has `share` of the values below it. 0 for no values. */
export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * share)] ?? 0
}

export const median = (values: number[]) => quantile(values, 0.5)
