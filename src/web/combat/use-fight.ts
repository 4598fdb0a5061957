import { useMutation } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import type { Character } from '../../api/character.ts';
import type { FightOutcome, FightRequest } from '../../api/combat.ts';
import { refresh, showCharacter } from '../api/queries.ts';
import { ApiError } from '../api/request.ts';
import { holdHero, releaseHero } from '../character/use-hero.ts';
import { newIdempotencyKey, sendFight } from './send-fight.ts';

const RETRY_MS = 300;

export interface Fighting {
  /** The fight to show, once the server has settled it. */
  readonly fight: FightOutcome | null;
  readonly isPending: boolean;
  readonly error: Error | null;
  readonly start: (request: FightRequest) => void;
  /** Set while a fight may have been settled without its reply arriving. */
  readonly retry: (() => void) | undefined;
  /** Lets the rest of the page show what the fight changed. */
  readonly reveal: () => void;
  readonly close: () => void;
}

function mayHaveHappened(error: unknown): boolean {
  return error instanceof ApiError && error.isTemporary;
}

function reveal(): void {
  releaseHero();
  // The reply to a retry describes the hero as they were at the first attempt.
  refresh('GET /api/character');
  refresh('GET /api/combat/history');
  refresh('GET /api/app/ledger');
}

export function useFight(hero: Character): Fighting {
  const [fight, setFight] = useState<FightOutcome | null>(null);
  const { mutate, variables, error, isPending } = useMutation({
    mutationFn: sendFight,
    retry: (failures, failure) => failures < 1 && mayHaveHappened(failure),
    retryDelay: RETRY_MS,
    onSuccess: (outcome) => {
      showCharacter(outcome.character);
      setFight(outcome);
    },
    onError: () => {
      setFight(null);
      reveal();
    },
  });
  useEffect(() => releaseHero, []);

  const unanswered = mayHaveHappened(error) ? variables : undefined;
  const start = (body: FightRequest): void => {
    if (isPending) return;
    const isRetry =
      unanswered?.body.monsterId === body.monsterId && unanswered.body.attackType === body.attackType;
    holdHero(hero);
    mutate(isRetry ? unanswered : { body, idempotencyKey: newIdempotencyKey() });
  };
  const retry = unanswered && (() => start(unanswered.body));
  return { fight, isPending, error, start, retry, reveal, close: () => setFight(null) };
}
