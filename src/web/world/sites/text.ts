import { KIND_NAMES } from '../../../content/places/kinds.ts';
import type { Language } from '../../../rules/language.ts';
import { defineText } from '../../i18n/text.ts';
import type { Captions } from '../board/types.ts';

export const useSiteText = defineText('sites', {
  ...KIND_NAMES,

  home: { en: 'My zoo', fr: 'Mon zoo' },
  botZoo: { en: 'Bot’s zoo', fr: 'Zoo d’un bot' },
  shortDuel: { en: 'Duel', fr: 'Duel' },

  inhabitants: { en: 'pop. {{amount}}', fr: '{{amount}} hab.' },
  own: { en: 'your zoo', fr: 'votre zoo' },
  player: { en: 'run by {{name}}', fr: 'tenu par {{name}}' },
  bot: { en: 'run by a bot', fr: 'tenu par un bot' },
  offer: {
    en: 'on sale: {{goods}}, {{price, number}} gold · {{keeper}}',
    fr: 'en vente : {{goods}}, {{price, number}} pièces d’or · {{keeper}}',
  },
  danger: { en: 'danger {{value}}/100', fr: 'danger {{value}}/100' },
  dojoMode: { en: 'Scribe mode', fr: 'mode Scribe' },
  modes: { en: '{{count}} modes', fr: '{{count}} modes' },
  levels: { en: 'Lv {{min}} to {{max}}', fr: 'niv. {{min}} à {{max}}' },
  endsIn: { en: '{{time}} left', fr: 'encore {{time}}' },
  opensIn: { en: 'opens in {{time}}', fr: 'ouvre dans {{time}}' },
  scenery: { en: 'scenery', fr: 'décor' },
});

export function captionsIn(text: ReturnType<typeof useSiteText>, language: Language): Captions {
  return {
    language,
    home: text('home'),
    botZoo: text('botZoo'),
    zoo: text('zoo'),
    laboratory: text('laboratory'),
    dojo: text('dojo'),
    quiz: text('quiz'),
    duel: text('shortDuel'),
    lair: text('lair'),
    event: text('event'),
  };
}
