import basket from 'emoji:basket';
import swords from 'emoji:crossed-swords';
import paws from 'emoji:paw-prints';
import lantern from 'emoji:red-paper-lantern';
import question from 'emoji:red-question-mark';
import scroll from 'emoji:scroll';
import shield from 'emoji:shield';
import teapot from 'emoji:teapot';
import testTube from 'emoji:test-tube';
import ticket from 'emoji:ticket';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { Site } from '../../../api/world.ts';
import { BEGINNER_MODE, type Mode, modesFor } from '../../../rules/modes/modes.ts';
import { QUIZ } from '../../../rules/world/quiz/tuning.ts';
import { ModeArt } from '../../modes/mode-art.tsx';
import { playCue } from '../../audio/sound.ts';
import { DUEL_PATHS } from '../../duel/paths.ts';
import { defineText } from '../../i18n/text.ts';
import { useModeText } from '../../modes/text.ts';
import { Emoji } from '../../ui/emoji.tsx';
import { marketPath, QUESTS_PATH, shopPath, sitePath, visitPath, ZOO_PATH } from '../paths.ts';
import styles from './site-actions.module.css';

const useText = defineText('site-actions', {
  dojo: { en: 'Train in Scribe', fr: 'S’entraîner en Scribe' },
  quiz: { en: 'Multiple choice', fr: 'Choix multiple' },
  quizHelp: { en: '{{questions}} questions, no typing', fr: '{{questions}} questions, sans rien taper' },
  duel: { en: 'Duel: {{mode}}', fr: 'Duel : {{mode}}' },
  lair: { en: 'Enter the lair', fr: 'Entrer dans le repaire' },
  lairHelp: { en: 'Size up its monsters', fr: 'Jaugez ses monstres' },
  city: { en: 'Go to the inn', fr: 'Aller à l’auberge' },
  cityHelp: { en: 'Mana restores HP and endurance', fr: 'Le mana rend PV et endurance' },
  quests: { en: 'Talk to the townsfolk', fr: 'Parler aux habitants' },
  questsHelp: { en: 'Quests, in Korean', fr: 'Des quêtes, en coréen' },
  shop: { en: 'Go to the shop', fr: 'Aller à la boutique' },
  shopHelp: { en: 'Weapons, armour and charms', fr: 'Armes, armures et amulettes' },
  market: { en: 'Go to the market', fr: 'Aller au marché' },
  marketHelp: { en: 'Buy food, and sell', fr: 'Achetez de la nourriture, vendez vos biens' },
  laboratory: { en: 'Enter the laboratory', fr: 'Entrer au laboratoire' },
  laboratoryHelp: { en: 'Breed animals with rare coats', fr: 'Élevez des animaux au pelage rare' },
  ownZoo: { en: 'Enter your zoo', fr: 'Entrer dans votre zoo' },
  ownZooHelp: { en: 'Adopt, build and collect', fr: 'Adoptez, bâtissez, encaissez' },
  zoo: { en: 'Visit the zoo', fr: 'Visiter le zoo' },
  zooHelp: { en: 'See its animals and its offers', fr: 'Voyez ses animaux et ses offres' },
  event: { en: 'Join the festival', fr: 'Participer à la fête' },
  eventHelp: { en: 'A bonus run, with prizes to win', fr: 'Une partie bonus, des prix à gagner' },
});

const ICONS = {
  quiz: question,
  lair: swords,
  city: teapot,
  event: lantern,
  quests: scroll,
  shop: shield,
  market: basket,
  laboratory: testTube,
  ownZoo: paws,
  zoo: ticket,
};

interface Action {
  readonly to: string;
  readonly label: string;
  readonly help: string;
  readonly picture: ReactElement;
}

function useActions({ id, type, theme, owner }: Site): Action[] {
  const text = useText();
  const modeText = useModeText();
  const inMode = (mode: Mode, label: string, page: string, deck?: string): Action => ({
    to: `${page}?${new URLSearchParams({ mode, ...(deck && { deck }) })}`,
    label,
    help: modeText(`${mode}Goal`),
    picture: <ModeArt mode={mode} />,
  });
  const visit = (place: keyof typeof ICONS): Action => ({
    to: sitePath(id),
    label: text(place),
    help: text(`${place}Help`, { questions: QUIZ.questions }),
    picture: <Emoji src={ICONS[place]} size={32} />,
  });

  switch (type) {
    case 'dojo':
      return [inMode(BEGINNER_MODE, text('dojo'), '/play')];
    case 'quiz':
      return [
        visit(type),
        ...modesFor('quiz').map((mode) => inMode(mode, modeText(mode), '/play', theme?.id)),
      ];
    case 'duel':
      return modesFor('duel').map((mode) =>
        inMode(mode, text('duel', { mode: modeText(mode) }), DUEL_PATHS.lobby),
      );
    case 'city':
      return [
        visit(type),
        { ...visit('quests'), to: QUESTS_PATH },
        { ...visit('shop'), to: shopPath(id) },
        { ...visit('market'), to: marketPath(id) },
      ];
    case 'lair':
    case 'laboratory':
    case 'event':
      return [visit(type)];
    case 'zoo':
      return [
        owner?.kind === 'own' ? { ...visit('ownZoo'), to: ZOO_PATH } : { ...visit('zoo'), to: visitPath(id) },
      ];
  }
}

/** What a player can do at a site. Each is a link, so the map loads none of their code. */
export function SiteActions({ site }: { site: Site }): ReactElement | null {
  const actions = useActions(site);
  if (!site.interactive || site.unavailable) return null;
  return (
    <ul className={styles.actions} data-site={site.type}>
      {actions.map(({ to, label, help, picture }) => (
        <li key={to}>
          <Link to={to} onClick={() => playCue('click')}>
            <span className={styles.picture}>{picture}</span>
            <span>
              <strong>{label}</strong> <small>{help}</small>
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
