import { gapOf, koreanFaults, translationFaults, withoutBrackets } from '../../words/testing/sentences.ts';
import type { GrammarPoint, GrammarSentence } from '../point.ts';

function faultsOf(sentence: GrammarSentence): string[] {
  const { ko, also = [], variants = [] } = sentence;
  const gap = gapOf(ko);
  const refilled = also.map((filling) => ko.replace(/\[.*\]/, filling));
  return [
    ...(gap?.isWholeWords ? [] : ['needs exactly one gap, of whole words']),
    ...[withoutBrackets(ko), ...refilled, ...variants].flatMap(koreanFaults),
    ...translationFaults(ko, sentence),
  ];
}

/** Each line names the sentence, then what is wrong with it. */
export function pointFaults({ sentences, mistake }: GrammarPoint): string[] {
  return [
    ...sentences.flatMap((sentence) => faultsOf(sentence).map((fault) => `${sentence.ko} → ${fault}`)),
    // It may be a bare phrase.
    ...koreanFaults(mistake.right.replace(/[가-힣]$/, '$&.')).map((fault) => `${mistake.right} → ${fault}`),
  ];
}
