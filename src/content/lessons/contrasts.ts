import type { Localized } from '../../rules/language.ts';
import type { Contrast } from '../../rules/learning/ear/training.ts';
import { type Example, word } from './lesson.ts';

interface Sound {
  readonly letter: string;
  /** What to listen for. Each language's is written for its own speakers' ears, not translated. */
  readonly tip: Localized;
}

export interface ContrastEntry extends Contrast<Example> {
  readonly title: Localized;
  readonly sounds: readonly Sound[];
}

function sound(letter: string, fr: string, en: string): Sound {
  return { letter, tip: { fr, en } };
}

/** At the start of a word, Seoul speakers tell plain from aspirated by pitch more than by breath. */
function series([plain = '', aspirated = '', tense = '']: string, fr: Pair, en: Pair): Sound[] {
  return [
    sound(
      plain,
      `${plain}\u00a0: un «\u00a0${fr[0]}\u00a0» relâché, plus soufflé qu’en français, et la voix part bas.`,
      `${plain} is a lazy “${en[0]}” with some breath, and the voice starts low.`,
    ),
    sound(
      aspirated,
      `${aspirated}\u00a0: un grand souffle, que le français n’a pas, et la voix part haut.`,
      `${aspirated} has a strong puff of air, and the voice starts high.`,
    ),
    sound(
      tense,
      `${tense}\u00a0: aucun souffle, comme dans «\u00a0${fr[1]}\u00a0», en plus sec, et la voix part haut.`,
      `${tense} has no puff at all, like the “${en[0]}” of “${en[1]}”, and the voice starts high.`,
    ),
  ];
}

/** A sound as a language writes it, and a word where it has no breath. */
type Pair = readonly [sound: string, word: string];

/** What the ear trainer drills. A set lists its words in the order of `sounds`, and may lack one. */
export const CONTRASTS: readonly ContrastEntry[] = [
  {
    id: 'd-t-tt',
    title: { fr: 'Les trois « t »', en: 'Three kinds of “t”' },
    place: 'initial',
    sounds: series('ㄷㅌㄸ', ['t', 'tas'], ['t', 'stop']),
    sets: [
      [word('달', 'lune', 'moon'), word('탈', 'masque', 'mask'), word('딸', 'fille', 'daughter')],
      [word('덕', 'vertu', 'virtue'), word('턱', 'menton', 'chin'), word('떡', 'gâteau de riz', 'rice cake')],
      [word('들', 'plaine', 'open field'), word('틀', 'cadre', 'frame'), word('뜰', 'cour', 'yard')],
      [word('도끼', 'hache', 'axe'), word('토끼', 'lapin', 'rabbit')],
    ],
  },
  {
    id: 'b-p-pp',
    title: { fr: 'Les trois « p »', en: 'Three kinds of “p”' },
    place: 'initial',
    sounds: series('ㅂㅍㅃ', ['p', 'papa'], ['p', 'spy']),
    sets: [
      [word('불', 'feu', 'fire'), word('풀', 'herbe', 'grass'), word('뿔', 'corne', 'horn')],
      [
        word('배다', 'imprégner', 'to soak in'),
        word('패다', 'fendre', 'to chop'),
        word('빼다', 'retirer', 'to take out'),
      ],
      [word('발', 'pied', 'foot'), word('팔', 'bras', 'arm')],
      [word('비', 'pluie', 'rain'), word('피', 'sang', 'blood')],
      [word('방', 'chambre', 'room'), word('빵', 'pain', 'bread')],
    ],
  },
  {
    id: 'g-k-kk',
    title: { fr: 'Les trois « k »', en: 'Three kinds of “k”' },
    place: 'initial',
    sounds: series('ㄱㅋㄲ', ['k', 'car'], ['k', 'sky']),
    sets: [
      [
        word('개다', 's’éclaircir', 'to clear up'),
        word('캐다', 'déterrer', 'to dig up'),
        word('깨다', 'se réveiller', 'to wake up'),
      ],
      [word('기', 'énergie', 'energy'), word('키', 'taille', 'height'), word('끼', 'repas', 'meal')],
      [word('공', 'ballon', 'ball'), word('콩', 'haricot', 'bean')],
      [word('굴', 'huître', 'oyster'), word('꿀', 'miel', 'honey')],
      [word('크다', 'être grand', 'to be big'), word('끄다', 'éteindre', 'to turn off')],
    ],
  },
  {
    id: 'j-ch-jj',
    title: { fr: 'Les trois « tch »', en: 'Three kinds of “ch”' },
    place: 'initial',
    sounds: series('ㅈㅊㅉ', ['tch', 'tchèque'], ['ch', 'exchange']),
    sets: [
      [
        word('자다', 'dormir', 'to sleep'),
        word('차다', 'être froid', 'to be cold'),
        word('짜다', 'être salé', 'to be salty'),
      ],
      [
        word('지다', 'perdre', 'to lose'),
        word('치다', 'frapper', 'to hit'),
        word('찌다', 'cuire à la vapeur', 'to steam'),
      ],
      [
        word('짐', 'bagage', 'luggage'),
        word('침', 'salive', 'saliva'),
        word('찜', 'plat mijoté', 'braised dish'),
      ],
    ],
  },
  {
    id: 's-ss',
    title: { fr: 'Les deux « s »', en: 'Two kinds of “s”' },
    place: 'initial',
    sounds: [
      sound(
        'ㅅ',
        'ㅅ est plus doux que le « s » français : un léger « h » le suit.',
        'ㅅ is softer than an English “s”: a faint “h” follows it.',
      ),
      sound(
        'ㅆ',
        'ㅆ siffle comme dans « assez ! », et la voyelle part net.',
        'ㅆ hisses like a forceful “sun”, and the vowel starts sharply.',
      ),
    ],
    sets: [
      [word('살', 'chair', 'flesh'), word('쌀', 'riz (cru)', 'rice (uncooked)')],
      [word('사다', 'acheter', 'to buy'), word('싸다', 'être bon marché', 'to be cheap')],
      [word('상', 'récompense', 'prize'), word('쌍', 'paire', 'pair')],
    ],
  },
  {
    id: 'eo-o',
    title: { fr: '« o » ouvert ou fermé', en: '“uh” or “oh”' },
    place: 'vowel',
    sounds: [
      sound(
        'ㅓ',
        'ㅓ est ouvert, comme dans « pomme » : la mâchoire tombe.',
        'ㅓ is open, between “cup” and “caught”: the jaw drops.',
      ),
      sound(
        'ㅗ',
        'ㅗ est très fermé, comme dans « paume », presque « ou ».',
        'ㅗ is tight and round, on the way from “more” to “moo”.',
      ),
    ],
    sets: [
      [word('거기', 'là', 'there'), word('고기', 'viande', 'meat')],
      [word('커피', 'café', 'coffee'), word('코피', 'saignement de nez', 'nosebleed')],
      [word('벌', 'abeille', 'bee'), word('볼', 'joue', 'cheek')],
      [word('선', 'ligne', 'line'), word('손', 'main', 'hand')],
      [word('검', 'épée', 'sword'), word('곰', 'ours', 'bear')],
      [word('서리', 'givre', 'frost'), word('소리', 'son', 'sound')],
    ],
  },
  {
    id: 'eu-u',
    title: { fr: 'Lèvres plates ou rondes', en: 'Flat or round lips' },
    place: 'vowel',
    sounds: [
      sound(
        'ㅡ',
        'ㅡ se dit en souriant : il rappelle le « e » de « le », sans arrondir.',
        'ㅡ is said through a smile, near the e of “roses”.',
      ),
      sound(
        'ㅜ',
        'ㅜ est le « ou » de « loup » : plus sombre, lèvres en avant.',
        'ㅜ is the dark “oo” of “pool”, with the lips pushed out.',
      ),
    ],
    sets: [
      [word('글', 'texte', 'writing'), word('굴', 'huître', 'oyster')],
      [word('들', 'plaine', 'open field'), word('둘', 'deux', 'two')],
      [word('은', 'argent (métal)', 'silver'), word('운', 'chance', 'luck')],
      [word('그', 'ce, cette', 'that'), word('구', 'neuf (9)', 'nine')],
      [word('극', 'pièce de théâtre', 'drama'), word('국', 'soupe', 'soup')],
    ],
  },
  {
    id: 'nasal-finals',
    title: { fr: 'Les finales nasales', en: 'Hummed finals' },
    place: 'final',
    sounds: [
      sound(
        'ㄴ',
        'ㄴ finit la langue contre les dents, comme « panne ».',
        'ㄴ ends with the tongue on the teeth, as in “sun”.',
      ),
      sound('ㅁ', 'ㅁ finit lèvres fermées, comme « dame ».', 'ㅁ ends with the lips shut, as in “sum”.'),
      sound(
        'ㅇ',
        'ㅇ finit bouche ouverte, comme « parking » sans « g » : on croit entendre « an » ou « on ».',
        'ㅇ ends with the mouth open, as in “sung”.',
      ),
    ],
    sets: [
      [word('반', 'moitié', 'half'), word('밤', 'nuit', 'night'), word('방', 'chambre', 'room')],
      [word('산', 'montagne', 'mountain'), word('삼', 'trois', 'three'), word('상', 'récompense', 'prize')],
      [word('간', 'foie', 'liver'), word('감', 'kaki', 'persimmon'), word('강', 'fleuve', 'river')],
      [word('잔', 'tasse', 'cup'), word('잠', 'sommeil', 'sleep'), word('장', 'marché', 'market')],
      [word('곰', 'ours', 'bear'), word('공', 'ballon', 'ball')],
    ],
  },
  {
    id: 'held-finals',
    title: { fr: 'Les finales retenues', en: 'Held finals' },
    place: 'final',
    sounds: [
      sound(
        'ㄱ',
        'ㄱ coupe la voyelle au fond de la bouche : « sac », sans relâcher le « c ».',
        'ㄱ cuts the vowel off at the back of the mouth, as in “backpack”.',
      ),
      sound(
        'ㄷ',
        'Le son ㄷ, souvent écrit ㅅ ou ㅌ, éclaircit la voyelle : « patte », sans relâcher le « t ».',
        'The sound ㄷ, often written ㅅ or ㅌ, brightens the vowel, as in “hot dog”.',
      ),
      sound(
        'ㅂ',
        'Le son ㅂ assourdit la voyelle : « cap », sans rouvrir les lèvres.',
        'The sound ㅂ muffles the vowel as the lips shut, as in “yep”.',
      ),
    ],
    sets: [
      [
        word('밖', 'dehors', 'outside', '박'),
        word('밭', 'champ', 'field', '받'),
        word('밥', 'riz (cuit)', 'rice (cooked)'),
      ],
      [
        word('역', 'gare', 'station'),
        word('엿', 'caramel coréen', 'Korean taffy', '엳'),
        word('옆', 'côté', 'side', '엽'),
      ],
      [
        word('국', 'soupe', 'soup'),
        word('굿', 'rite chamanique', 'shaman’s rite', '굳'),
        word('굽', 'sabot', 'hoof'),
      ],
      [word('목', 'cou', 'neck'), word('못', 'clou', 'nail', '몯')],
      [word('숯', 'charbon de bois', 'charcoal', '숟'), word('숲', 'forêt', 'forest', '숩')],
    ],
  },
];
