import books from 'emoji:books';
import swords from 'emoji:crossed-swords';
import cyclone from 'emoji:cyclone';
import keyboard from 'emoji:keyboard';
import openBook from 'emoji:open-book';
import panda from 'emoji:panda';
import school from 'emoji:school';
import worldMap from 'emoji:world-map';
import { CLASSES_PATH } from '../classes/paths.ts';
import { defineText } from '../i18n/text.ts';
import { MAP_PATH } from '../state/map-address.ts';

export const useSectionText = defineText('sections', {
  map: { en: 'Map', fr: 'Carte' },
  learn: { en: 'Learn', fr: 'Apprendre' },
  lessons: { en: 'Lessons', fr: 'Leçons' },
  review: { en: 'Review', fr: 'Révision' },
  grammar: { en: 'Grammar', fr: 'Grammaire' },
  ear: { en: 'Ear', fr: 'Oreille' },
  progress: { en: 'Progress', fr: 'Progrès' },
  play: { en: 'Play', fr: 'Jouer' },
  runs: { en: 'Falling words', fr: 'Pluie de mots' },
  typing: { en: 'Typing test', fr: 'Test de frappe' },
  duel: { en: 'Duel', fr: 'Duel' },
  hero: { en: 'Hero', fr: 'Héros' },
  quests: { en: 'Quests', fr: 'Quêtes' },
  zoo: { en: 'Zoo', fr: 'Zoo' },
  words: { en: 'Words', fr: 'Mots' },
  class: { en: 'Class', fr: 'Classe' },
  reviews_one: { en: '{{count, number}} review due', fr: '{{count, number}} révision à faire' },
  reviews_other: { en: '{{count, number}} reviews due', fr: '{{count, number}} révisions à faire' },
  points_one: { en: '{{count}} point to spend', fr: '{{count}} point à répartir' },
  points_other: { en: '{{count}} points to spend', fr: '{{count}} points à répartir' },
});

type Label = Parameters<typeof useSectionText.now>[0];

export type Counter = 'reviews' | 'points';

export interface Page {
  readonly label: Label;
  readonly path: string;
  /** Shown as a badge. */
  readonly counter?: Counter;
  /** Its link is hidden where nothing can be heard. */
  readonly needsSound?: boolean;
}

export interface Section {
  readonly icon: string;
  readonly label: Label;
  /** The tab leads to the first. Two or more get a second row of links. */
  readonly pages: readonly [Page, ...Page[]];
}

/** Wanted every day, so the top bar has its own link to it. */
export const REVIEW_PATH = '/review';

/** The top bar's tabs. A phone has room for no more: add a new page to a section. */
export const SECTIONS: readonly Section[] = [
  { icon: worldMap, label: 'map', pages: [{ label: 'map', path: MAP_PATH }] },
  {
    icon: openBook,
    label: 'learn',
    pages: [
      { label: 'lessons', path: '/lessons' },
      { label: 'review', path: REVIEW_PATH, counter: 'reviews' },
      { label: 'grammar', path: '/grammar' },
      { label: 'ear', path: '/ear', needsSound: true },
      { label: 'progress', path: '/progress' },
    ],
  },
  {
    icon: keyboard,
    label: 'play',
    pages: [
      { label: 'runs', path: '/play' },
      { label: 'typing', path: '/typing' },
    ],
  },
  { icon: cyclone, label: 'duel', pages: [{ label: 'duel', path: '/duel' }] },
  {
    icon: swords,
    label: 'hero',
    pages: [
      { label: 'hero', path: '/hero', counter: 'points' },
      { label: 'quests', path: '/quests' },
    ],
  },
  { icon: panda, label: 'zoo', pages: [{ label: 'zoo', path: '/zoo' }] },
  { icon: books, label: 'words', pages: [{ label: 'words', path: '/decks' }] },
  { icon: school, label: 'class', pages: [{ label: 'class', path: CLASSES_PATH }] },
];

/** The path of the page that an address falls under. The home page and the sites belong to the map. */
export function pagePathOf(pathname: string): string {
  const first = pathname.split('/')[1]?.toLowerCase();
  return !first || first === 'sites' ? MAP_PATH : `/${first}`;
}
