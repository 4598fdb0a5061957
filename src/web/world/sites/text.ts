import { defineText } from '../../i18n/text.ts';
import type { Captions } from '../board/board.ts';

export const useSiteText = defineText('sites', {
  zoo: { en: 'Zoo', fr: 'Zoo' },
  city: { en: 'City', fr: 'Ville' },
  laboratory: { en: 'Laboratory', fr: 'Laboratoire' },
  dojo: { en: 'Dojo', fr: 'Dojo' },
  quiz: { en: 'Quiz', fr: 'Quiz' },
  duel: { en: 'Duel ground', fr: 'Terrain de duel' },
  lair: { en: 'Lair', fr: 'Repaire' },
  event: { en: 'Festival', fr: 'Fête' },

  home: { en: 'My zoo', fr: 'Mon zoo' },
  botZoo: { en: 'Bot’s zoo', fr: 'Zoo d’un bot' },
  shortDuel: { en: 'Duel', fr: 'Duel' },

  hamlet: { en: 'Hamlet', fr: 'Hameau' },
  watermill: { en: 'Watermill', fr: 'Moulin à eau' },
  lighthouse: { en: 'Lighthouse', fr: 'Phare' },
  observatory: { en: 'Observatory', fr: 'Observatoire' },
  pagoda: { en: 'Pagoda', fr: 'Pagode' },
  pavilion: { en: 'Pavilion', fr: 'Pavillon' },
  fortress: { en: 'Fortress', fr: 'Forteresse' },
  dolmen: { en: 'Dolmen', fr: 'Dolmen' },

  inhabitants: { en: 'pop. {{amount}}', fr: '{{amount}} hab.' },
  own: { en: 'your zoo', fr: 'votre zoo' },
  player: { en: 'run by {{name}}', fr: 'tenu par {{name}}' },
  bot: { en: 'run by a bot', fr: 'tenu par un bot' },
  offer: {
    en: 'on sale: {{goods}}, {{price, number}} gold · {{keeper}}',
    fr: 'en vente : {{goods}}, {{price, number}} pièces d’or · {{keeper}}',
  },
  danger: { en: 'danger {{value}}/100', fr: 'danger {{value}}/100' },
  scribe: { en: 'Scribe mode', fr: 'mode Scribe' },
  modes: { en: '{{count}} modes', fr: '{{count}} modes' },
  levels: { en: 'Lv {{min}} to {{max}}', fr: 'niv. {{min}} à {{max}}' },
  endsIn: { en: '{{time}} left', fr: 'encore {{time}}' },
  opensIn: { en: 'opens in {{time}}', fr: 'ouvre dans {{time}}' },
  scenery: { en: 'scenery', fr: 'décor' },
});

export function captionsIn(text: ReturnType<typeof useSiteText>): Captions {
  return {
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
