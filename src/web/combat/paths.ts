export function battlePath(monsterId: string): string {
  return `/battle?monster=${monsterId}`;
}
