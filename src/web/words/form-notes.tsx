import type { ReactElement } from 'react';
import { labelOf, nameOfForm } from '../../rules/korean/morphemes.ts';
import type { Language } from '../../rules/language.ts';
import { unique } from '../../rules/lists.ts';
import { wrongFormOf } from '../../rules/runs/gaps.ts';
import type { Item, RunPlan } from '../../rules/runs/plan.ts';
import type { RunSummary } from '../../rules/runs/summary.ts';
import { defineText } from '../i18n/text.ts';
import { settings, useSetting } from '../state/settings.ts';

const useText = defineText('formNotes', {
  typed: {
    en: 'Right word, wrong form: {{answer}} ({{form}}).',
    fr: 'Bon mot, mauvaise forme : {{answer}} ({{form}}).',
  },
  bare: { en: 'Right word, wrong form.', fr: 'Bon mot, mauvaise forme.' },
  misjoined: {
    en: 'Right word, but it does not conjugate as {{answer}}.',
    fr: 'Bon mot, mais il ne se conjugue pas en {{answer}}.',
  },
  wanted: { en: 'Wanted: {{form}} ({{endings}}).', fr: 'Il faut : {{form}} ({{endings}}).' },
  wantedBare: { en: 'The gap takes the word alone.', fr: 'Le mot seul suffit.' },
});

/** Explains a wrong answer that was the right word, without giving the right form away. Null for any other. */
export function formNoteOn(
  answer: string,
  item: Item,
  language: Language = settings.get().language,
): string | null {
  const wrong = wrongFormOf(item, answer);
  if (!wrong) return null;
  const { typed, wanted } = wrong;
  const endings = wanted.map((part) => labelOf(part).pattern).join(' + ');
  const fault = typed === null ? 'misjoined' : typed.length === 0 ? 'bare' : 'typed';
  return [
    useText.now(fault, { answer, form: nameOfForm(typed ?? [], language) }),
    useText.now(wanted.length === 0 ? 'wantedBare' : 'wanted', {
      form: nameOfForm(wanted, language),
      endings,
    }),
  ].join(' ');
}

interface Props {
  wordId: string;
  plan: RunPlan;
  summary: RunSummary;
}

/** On an end screen, the wrong forms that a word was given in. */
export function FormNotes({ wordId, plan, summary }: Props): ReactElement {
  const language = useSetting('language');
  const notes = summary.results.flatMap(({ item, wrongAnswers }) => {
    const asked = plan.items[item];
    return asked?.wordId === wordId
      ? wrongAnswers.flatMap((answer) => formNoteOn(answer, asked, language) ?? [])
      : [];
  });
  return (
    <>
      {unique(notes).map((note) => (
        <p key={note}>{note}</p>
      ))}
    </>
  );
}
