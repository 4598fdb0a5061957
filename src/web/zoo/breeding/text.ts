import { defineText } from '../../i18n/text.ts';

export const useBreedingText = defineText('breeding', {
  title: { en: 'The laboratory', fr: 'Le laboratoire' },
  intro: {
    en: 'As in the tale of Heungbu, wonders come out of gourds. The parents stay in your zoo.',
    fr: 'Comme dans le conte de Heungbu, les merveilles sortent des calebasses. Les parents restent au zoo.',
  },
  parents: { en: 'Choose two parents', fr: 'Choisissez deux parents' },
  needsTwo: {
    en: 'Breeding takes two animals. Learn a theme’s words to adopt another.',
    fr: 'Il faut deux animaux. Apprenez les mots d’un thème pour en adopter un autre.',
  },
  lacksFood: {
    en: 'You need more food. The market sells some.',
    fr: 'Il vous faut plus de nourriture. Le marché en vend.',
  },
  lacksMana: {
    en: 'You need more mana. Typing earns some.',
    fr: 'Il vous faut plus de mana. Taper en rapporte.',
  },
  odds: { en: 'Odds of each coat', fr: 'Chances de chaque pelage' },
  share: { en: '{{value, number}}%', fr: '{{value, number}} %' },
  rare: { en: 'Rare coat: {{percent}}%', fr: 'Pelage rare : {{percent}} %' },
  takesAfter: {
    en: 'The young takes after either parent, and follows that parent’s theme.',
    fr: 'Le petit tient de l’un des deux parents, dont il suit le thème.',
  },
  scienceFair: {
    en: 'Science fair in town: +{{points}} points on rare coats!',
    fr: 'Fête des sciences en ville : +{{points}} points pour les pelages rares !',
  },
  sacks: { en: '{{needed}} sacks', fr: '{{needed}} sacs' },
  mana: { en: '{{needed}} mana', fr: '{{needed}} mana' },
  held: { en: 'you have {{held, number}}', fr: 'vous en avez {{held, number}}' },
  nursery: { en: 'with your nursery', fr: 'avec votre nurserie' },
  noNursery: { en: 'less with a nursery', fr: 'moins avec une nurserie' },
  start: { en: 'Plant the gourd', fr: 'Planter la calebasse' },
  closed: {
    en: 'Site unavailable. Closed after a catastrophe until {{when}}.',
    fr: 'Site indisponible. Fermé après une catastrophe jusqu’à {{when}}.',
  },

  growing: { en: 'The gourd is growing', fr: 'La calebasse pousse' },
  ripeIn: { en: 'Ripe in {{time}}', fr: 'Mûre dans {{time}}' },
  paused: {
    en: 'A catastrophe has closed the laboratory until {{when}}. Your gourd is safe, and waits.',
    fr: 'Une catastrophe a fermé le laboratoire jusqu’à {{when}}. Votre calebasse attend à l’abri.',
  },
  spill: {
    en: 'Incident: a flask tipped over, which added an hour.',
    fr: 'Incident : une fiole renversée a ajouté une heure.',
  },
  ripe: { en: 'Something is stirring inside!', fr: 'Quelque chose remue à l’intérieur !' },
  open: { en: 'Open the gourd', fr: 'Ouvrir la calebasse' },
  jackpot: { en: 'Jackpot!', fr: 'Gros lot !' },
  welcome: { en: 'Welcome!', fr: 'Bienvenue !' },
  bringHome: { en: 'Bring it to the zoo', fr: 'Le ramener au zoo' },
  noRoom: {
    en: 'Your enclosures are full. It will wait, well cared for, until you build another.',
    fr: 'Vos enclos sont pleins. Le petit attendra, bien soigné, que vous en construisiez un autre.',
  },
  arrived: { en: 'New in your zoo: {{name}}.', fr: 'Nouveau dans votre zoo : {{name}}.' },
});
