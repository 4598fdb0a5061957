import type { Achievement, Measure } from '../../rules/quests/achievements.ts';

type Tier = readonly [goal: number, rank: number, fr: string, en: string];

function tiers(measure: Measure, ...list: Tier[]): Achievement[] {
  return list.map(([goal, rank, fr, en]) => ({
    key: `${measure}-${goal}`,
    measure,
    goal,
    rank,
    title: { fr, en },
  }));
}

// prettier-ignore
export const ACHIEVEMENTS: readonly Achievement[] = [
  ...tiers('lessons', [1, 0, 'Premières lettres', 'First Letters'], [10, 1, 'Déchiffreur', 'Code Breaker'], [22, 2, 'Disciple de Sejong', 'Sejong’s Pupil']),
  ...tiers('words', [10, 0, 'Une poignée de mots', 'A Handful of Words'], [100, 1, 'Cent mots en poche', 'A Hundred Words'], [300, 2, 'De quoi bavarder', 'Small Talk'], [800, 3, 'Moulin à paroles', 'Chatterbox'], [2000, 3, 'Dictionnaire ambulant', 'Walking Dictionary']),
  ...tiers('grammar', [1, 0, 'Première phrase', 'First Sentence'], [10, 1, 'As des particules', 'Particle Ace'], [30, 2, 'Belle plume', 'A Way with Words'], [60, 3, 'Lettré', 'Scholar']),
  ...tiers('heard', [10, 0, 'Tout ouïe', 'All Ears'], [100, 1, 'Oreille fine', 'A Good Ear'], [500, 3, 'Oreille d’or', 'Golden Ear']),
  ...tiers('speed', [60, 0, 'Doigts déliés', 'Nimble Fingers'], [150, 1, 'Bourrasque', 'Gust of Wind'], [250, 2, 'Typhon', 'Typhoon']),
  ...tiers('days', [7, 0, 'Un bon début', 'Well Begun'], [30, 1, 'Petit à petit', 'Little by Little'], [100, 3, 'Cent jours, comme l’ourse', 'A Hundred Days, Like the Bear']),
  ...tiers('bosses', [1, 1, 'Terreur du marais', 'Terror of the Marsh'], [3, 2, 'Plus rusé que le renard', 'Outfoxed'], [6, 3, 'Légende vivante', 'Living Legend']),
  ...tiers('chapters', [1, 0, 'Première page', 'Page One'], [6, 3, 'Le mot de la fin', 'The Last Word']),
];
