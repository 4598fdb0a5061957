import type { AnswerLanguage } from '../answers/spelling.ts';
import type { Language } from '../language.ts';
import type { ModeRules, Place } from './mode-rules.ts';
import { MODE_RULES } from './registry.ts';
import { PRODUCTION, type Skill } from './skills.ts';

export type Mode = keyof typeof MODE_RULES;
export const MODES = Object.keys(MODE_RULES) as readonly Mode[];

export function rulesOf(mode: Mode): ModeRules {
  return MODE_RULES[mode];
}

export function modesFor(place: Place): Mode[] {
  return MODES.filter((mode) => rulesOf(mode).places.includes(place));
}

/** Whether the player has to find the answer, rather than copy it. */
export function hidesAnswer(mode: Mode): boolean {
  return !rulesOf(mode).showsAnswer;
}

export function isSpoken(mode: Mode): boolean {
  return rulesOf(mode).prompt === 'sound';
}

export function asksInSentence(mode: Mode): boolean {
  return rulesOf(mode).prompt === 'gap';
}

export function answersInKorean(mode: Mode): boolean {
  return rulesOf(mode).answerIn === 'korean';
}

export function answerLanguageOf({ mode, language }: { mode: Mode; language: Language }): AnswerLanguage {
  return answersInKorean(mode) ? 'ko' : language;
}

export function skillOf(mode: Mode): Skill | null {
  return rulesOf(mode).skill;
}

/** The mode in which Review asks for a skill, unless the player picks another. */
export function reviewModeOf(skill: Skill): Mode {
  const mode = modesFor('review').find((candidate) => skillOf(candidate) === skill);
  if (!mode) throw new RangeError(`No mode reviews the skill "${skill}".`);
  return mode;
}

/** It needs no vocabulary, so lessons use it and every menu starts on it. */
export const BEGINNER_MODE: Mode = 'scribe';

/** Review asks a well-known word as this mode would, among the words of the mode that it moves on from. */
export const WELL_KNOWN_MODE: Mode = 'sentence';

/** New words are first met in this one, because it has the player type them in Korean. */
export const NEW_WORDS_MODE: Mode = reviewModeOf(PRODUCTION);
