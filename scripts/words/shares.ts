export function printCount(label: string, count: number, total: number): void {
  const percent = ((100 * count) / Math.max(1, total)).toFixed(1);
  console.log(`${label.padEnd(52)}${count}/${total} (${percent}%)`);
}

export function printShare(label: string, outcomes: readonly boolean[]): void {
  printCount(label, outcomes.filter(Boolean).length, outcomes.length);
}
