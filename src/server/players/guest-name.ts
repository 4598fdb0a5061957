import type { Language, Localized } from '../../rules/language.ts';
import type { Random } from '../random.ts';

// Every French noun here is masculine, so that the adjectives agree.
const ANIMALS: Localized<readonly string[]> = {
  fr: ['Tigre', 'Renard', 'Héron', 'Lapin', 'Dragon', 'Ourson', 'Hibou', 'Faucon', 'Cerf', 'Dauphin'],
  en: ['Tiger', 'Fox', 'Heron', 'Rabbit', 'Dragon', 'Bear', 'Owl', 'Falcon', 'Deer', 'Dolphin'],
};

const QUALITIES: Localized<readonly string[]> = {
  fr: ['agile', 'vaillant', 'curieux', 'joyeux', 'malin', 'paisible', 'rapide', 'sage', 'hardi', 'rêveur'],
  en: ['Nimble', 'Brave', 'Curious', 'Merry', 'Clever', 'Calm', 'Swift', 'Wise', 'Bold', 'Dreamy'],
};

export function inventGuestName(language: Language, random: Random): string {
  const pick = (words: readonly string[]): string | undefined => words[random.below(words.length)];
  const animal = pick(ANIMALS[language]);
  const quality = pick(QUALITIES[language]);
  const number = 10 + random.below(90);
  return language === 'fr' ? `${animal} ${quality} ${number}` : `${quality} ${animal} ${number}`;
}
