/** The element at an index that is known to exist. */
export function at<T>(values: ArrayLike<T>, index: number): T {
  const value = values[index];
  if (value === undefined) throw new RangeError(`No element ${index} in a list of ${values.length}.`);
  return value;
}

export function unique<T>(values: Iterable<T>): T[] {
  return [...new Set(values)];
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The first element with the least measure. */
export function minBy<T>(values: readonly T[], measure: (value: T) => number): T | undefined {
  let least: T | undefined;
  let leastMeasure = Infinity;
  for (const value of values) {
    const measured = measure(value);
    if (measured < leastMeasure) [least, leastMeasure] = [value, measured];
  }
  return least;
}

export function inBatches<T>(values: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(values.length / size) }, (_, index) =>
    values.slice(index * size, (index + 1) * size),
  );
}
