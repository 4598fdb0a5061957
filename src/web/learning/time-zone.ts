import { useEffect } from 'react';
import { call } from '../api/client.ts';
import { refresh } from '../api/queries.ts';

let isShared = false;

/** Until it succeeds the server keeps the zone that it had, and the next screen tries again. */
async function shareTimeZone(): Promise<void> {
  if (isShared) return;
  isShared = true;
  try {
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    if ((await call('GET /api/app/review/settings')).timeZone === timeZone) return;
    await call('PATCH /api/app/review/settings', { body: { timeZone } });
    refresh('GET /api/app/review');
    refresh('GET /api/app/progress');
  } catch {
    isShared = false;
  }
}

/** Tells the server when the player's days begin, once a visit. */
export function useSharedTimeZone(): void {
  useEffect(() => void shareTimeZone(), []);
}
