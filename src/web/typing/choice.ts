import { useSearchParams } from 'react-router';
import type { TestRequest } from '../../api/typing.ts';
import { LENGTHS, secondsOf, type TestLength, wordCountOf } from '../../rules/typing/options.ts';
import { readStored, writeStored } from '../state/storage.ts';

export const OFFERED_SOURCES = ['sentences', 'words', 'passages', 'pasted'] as const;

export interface Choice extends Pick<TestRequest, 'length' | 'learnedOnly' | 'passageId'> {
  readonly source: (typeof OFFERED_SOURCES)[number];
}

const STORED_KEY = 'typing-choice';
const PARAMS = ['source', 'seconds', 'words', 'learned', 'passage'];
const USUAL_LENGTH: TestLength = '30s';

/** Whether a source has texts with a start and an end, rather than items to draw. */
export function hasWholeTexts(source: Choice['source']): boolean {
  return source === 'passages' || source === 'pasted';
}

/** What does not make sense, or does not go with the source, is passed over. */
export function choiceOf(params: URLSearchParams): Choice {
  const named = OFFERED_SOURCES.find((source) => source === params.get('source'));
  const source = named ?? (params.has('passage') ? 'passages' : 'sentences');
  const asked = [`${params.get('seconds')}s`, `${params.get('words')}w`];
  const length =
    LENGTHS.find((known) => asked.includes(known)) ?? (hasWholeTexts(source) ? 'whole' : USUAL_LENGTH);
  return {
    source,
    length,
    learnedOnly: !hasWholeTexts(source) && params.has('learned'),
    passageId: (source === 'passages' && length === 'whole' && params.get('passage')) || undefined,
  };
}

function paramsOf({ source, length, learnedOnly, passageId }: Choice): URLSearchParams {
  const values = {
    source,
    seconds: secondsOf(length),
    words: wordCountOf(length),
    learned: learnedOnly && 1,
    passage: passageId,
  };
  return new URLSearchParams(
    Object.entries(values).flatMap(([name, value]) => (value ? [[name, `${value}`]] : [])),
  );
}

/** The address holds the choice. A bare one opens the last that was made in this browser. */
export function useChoice(): [Choice, (choice: Choice) => void] {
  const [params, setParams] = useSearchParams();
  const stored = readStored(STORED_KEY);
  const isBare = !PARAMS.some((name) => params.has(name));
  return [
    choiceOf(isBare && typeof stored === 'string' ? new URLSearchParams(stored) : params),
    (choice) => {
      setParams(paramsOf(choice), { replace: true });
      if (choice.source !== 'pasted') writeStored(STORED_KEY, paramsOf(choice).toString());
    },
  ];
}
