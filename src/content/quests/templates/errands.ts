import { nativeCount } from '../../../rules/korean/numbers.ts';
import type { Template, Writer } from '../../../rules/quests/daily.ts';
import type { Line, Townsperson } from '../../../rules/quests/quest.ts';
import { QUESTS } from '../../../rules/quests/tuning.ts';
import { line } from '../line.ts';
import { among, gather, give, pick } from '../puzzles.ts';
import {
  DISHES,
  DRINKS,
  FRUIT,
  INGREDIENTS,
  OBJECTS,
  SNACKS,
  type Thing,
  type Ware,
  WARES,
} from '../things.ts';
import { both, counted, object, one, quest, subject, topic, two } from './phrases.ts';

interface Customer {
  readonly giver: Townsperson;
  readonly wares: readonly Ware[];
  /** Why they ask, for a player who reads short sentences. */
  readonly reason: Line;
}

// prettier-ignore
const CUSTOMERS: readonly Customer[] = [
  { giver: 'cook', wares: INGREDIENTS, reason: line('오늘은 손님이 많아요.', 'Il y a beaucoup de clients aujourd’hui.', 'We have a lot of customers today.') },
  { giver: 'cook', wares: FRUIT, reason: line('지금 주스를 만들어요.', 'Je prépare du jus de fruits.', 'I’m making juice.') },
  { giver: 'farmer', wares: DRINKS, reason: line('우리 가족이 밭에서 일해요.', 'Ma famille travaille aux champs.', 'My family is working in the fields.') },
  { giver: 'child', wares: DISHES, reason: line('친구들이 우리 집에 와요.', 'Mes amis viennent à la maison.', 'My friends are coming round.') },
  { giver: 'grandmother', wares: FRUIT, reason: line('집에 과일이 없어요.', 'Il n’y a pas de fruits à la maison.', 'There’s no fruit in the house.') },
  { giver: 'grocer', wares: OBJECTS, reason: line('가게에 물건이 없어요.', 'Je n’ai plus rien dans ma boutique.', 'My shop is out of stock.') },
  { giver: 'officer', wares: DISHES, reason: line('우리는 지금 너무 배고파요.', 'Nous mourons de faim.', 'We’re starving.') },
];

/** A reason is given once the player has the grammar to read it. */
function customer({ random, reader }: Writer): Customer & { opening: Line[] } {
  const isServed = ({ wares }: Customer): boolean => wares.some(({ korean }) => reader.words.has(korean));
  const chosen = random.pick(CUSTOMERS.some(isServed) ? CUSTOMERS.filter(isServed) : CUSTOMERS);
  const hello = line('안녕하세요!', 'Bonjour !', 'Hello!');
  return { ...chosen, opening: [reader.grammar.has('place') ? chosen.reason : hello] };
}

function please({ random, reader }: Writer, wanted: Thing): Line {
  const { korean, fr, en } = wanted;
  const ways = [
    ['', line(`${korean} 주세요.`, `${fr}, s’il vous plaît.`, `${en}, please.`)],
    ['subject', line(`${subject(wanted)} 필요해요.`, `Il me faut ${fr}.`, `I need ${en}.`)],
    ['request', line(`${object(wanted)} 가져오세요.`, `Apportez-moi ${fr}.`, `Bring me ${en}.`)],
    [
      'favour',
      line(`${korean} 좀 사 주세요.`, `Achetez-moi ${fr}, s’il vous plaît.`, `Please buy me ${en}.`),
    ],
  ] as const;
  return random.pick(ways.filter(([point]) => point === '' || reader.grammar.has(point)))[1];
}

export const oneThing: Template = {
  id: 'one-thing',
  family: 'choose',
  grammar: [],
  write(writer) {
    const { giver, wares, opening } = customer(writer);
    const wanted = one(writer, wares);
    const puzzle = pick(['which', wanted, among(writer.random, [wanted], wares)]);
    return quest(writer, giver, puzzle, ...opening, please(writer, wanted));
  },
};

export const twoThings: Template = {
  id: 'two-things',
  family: 'give',
  grammar: [],
  write(writer) {
    const { giver, wares, opening } = customer(writer);
    const [first, second] = two(writer, wares);
    const puzzle = gather(among(writer.random, [first, second], wares), first, second);
    const asked = writer.reader.grammar.has('and-with')
      ? [please(writer, both(first, second))]
      : [first, second].map(({ korean, fr, en }) =>
          line(`${korean} 주세요.`, `${fr}, s’il vous plaît.`, `${en}, please.`),
        );
    return quest(writer, giver, puzzle, ...opening, ...asked);
  },
};

export const missingThing: Template = {
  id: 'missing-thing',
  family: 'choose',
  grammar: ['topic', 'existence'],
  things: INGREDIENTS,
  write(writer) {
    const [had, wanted] = two(writer, INGREDIENTS);
    const stock = [
      line(`${topic(had)} 있어요.`, `J’ai ${had.fr}.`, `I have ${had.en}.`),
      line(`${topic(wanted)} 없어요.`, `Il me manque ${wanted.fr}.`, `I’m missing ${wanted.en}.`),
    ];
    const puzzle = pick(['which', wanted, among(writer.random, [had, wanted], INGREDIENTS)]);
    const help = line('좀 주세요!', 'Donnez-m’en, s’il vous plaît !', 'Give me some, please!');
    return quest(writer, 'cook', puzzle, ...writer.random.shuffle(stock), help);
  },
};

export const notThat: Template = {
  id: 'not-that',
  family: 'choose',
  grammar: ['short-negation', 'past'],
  things: DRINKS,
  write(writer) {
    const [refused, wanted] = two(writer, DRINKS);
    const tastes = [
      line(
        `${topic(refused)} 안 마셔요.`,
        `${refused.fr}, je n’en bois pas.`,
        `I won’t have ${refused.en.replace('some', 'any')}.`,
      ),
      line(
        `${topic(wanted)} 잘 마셔요.`,
        `${wanted.fr}, j’en bois volontiers.`,
        `I’ll gladly have ${wanted.en}.`,
      ),
    ];
    const puzzle = pick(['which', wanted, among(writer.random, [refused, wanted], DRINKS)]);
    const thirst = line(
      '오늘 많이 일했어요. 목말라요.',
      'J’ai beaucoup travaillé aujourd’hui. J’ai soif.',
      'I’ve worked hard today. I’m thirsty.',
    );
    return quest(
      writer,
      writer.random.pick(['farmer', 'doctor']),
      puzzle,
      thirst,
      ...writer.random.shuffle(tastes),
    );
  },
};

export const howMany: Template = {
  id: 'how-many',
  family: 'give',
  grammar: ['counters'],
  things: WARES,
  write(writer) {
    const { giver, wares, opening } = customer(writer);
    const [wanted, count] = [one(writer, wares), writer.random.between(1, QUESTS.mostOfAThing)];
    const puzzle = give(among(writer.random, [wanted], wares), [wanted, count]);
    return quest(writer, giver, puzzle, ...opening, please(writer, counted(wanted, count)));
  },
};

export const shoppingList: Template = {
  id: 'shopping-list',
  family: 'give',
  grammar: ['counters', 'and-with'],
  things: WARES,
  write(writer) {
    const { giver, wares, opening } = customer(writer);
    const [first, second] = two(writer, wares);
    const [a, b] = [writer.random.between(1, 4), writer.random.between(2, 7)];
    const puzzle = give(among(writer.random, [first, second], wares), [first, a], [second, b]);
    return quest(
      writer,
      giver,
      puzzle,
      ...opening,
      please(writer, both(counted(first, a), counted(second, b))),
    );
  },
};

export const theRest: Template = {
  id: 'the-rest',
  family: 'give',
  grammar: ['counters', 'only', 'but'],
  things: INGREDIENTS,
  write(writer) {
    const wanted = one(writer, INGREDIENTS);
    const [had, lacking] = [writer.random.between(1, 4), writer.random.between(1, 5)];
    const [all, stock] = [counted(wanted, had + lacking), counted(wanted, had)];
    return quest(
      writer,
      'cook',
      give(among(writer.random, [wanted], INGREDIENTS), [wanted, lacking]),
      line(`${subject(all)} 필요해요.`, `Il me faut ${all.fr}.`, `I need ${all.en}.`),
      line(
        `하지만 지금 ${stock.korean}만 있어요.`,
        `Mais j’ai seulement ${stock.fr}.`,
        `But I only have ${stock.en}.`,
      ),
      line('나머지를 가져오세요.', 'Apportez-moi le reste.', 'Bring me the rest.'),
    );
  },
};

export const craving: Template = {
  id: 'craving',
  family: 'choose',
  grammar: ['past', 'want'],
  things: SNACKS,
  write(writer) {
    const [eaten, wanted] = two(writer, SNACKS);
    const meals = [
      line(
        `어제는 ${object(eaten)} 먹었어요.`,
        `Hier, j’ai mangé ${eaten.fr}.`,
        `Yesterday I had ${eaten.en}.`,
      ),
      line(
        `오늘은 ${object(wanted)} 먹고 싶어요.`,
        `Aujourd’hui, j’ai envie de manger ${wanted.fr}.`,
        `Today I’d like ${wanted.en}.`,
      ),
    ];
    const puzzle = pick(['which', wanted, among(writer.random, [eaten, wanted], SNACKS)]);
    return quest(
      writer,
      writer.random.pick(['child', 'officer', 'doctor']),
      puzzle,
      ...writer.random.shuffle(meals),
    );
  },
};

const WEATHERS = [
  ['비가 오면', '비가 안 오면', 's’il pleut', 's’il ne pleut pas', 'if it rains', 'if it doesn’t rain'],
  ['날씨가 추우면', '날씨가 더우면', 's’il fait froid', 's’il fait chaud', 'if it’s cold', 'if it’s hot'],
] as const;
const SKIES = [
  [
    line('아, 지금 비가 오네요.', 'Tiens, il pleut.', 'Oh, it’s raining.'),
    line('아, 하늘이 아주 맑네요.', 'Tiens, le ciel est tout bleu.', 'Oh, the sky is quite clear.'),
  ],
  [
    line('아, 밖에 눈이 와요.', 'Tiens, il neige dehors.', 'Oh, it’s snowing outside.'),
    line('아, 오늘은 삼십오 도예요.', 'Tiens, il fait 35 degrés aujourd’hui.', 'Oh, it’s 35 degrees today.'),
  ],
] as const;

export const itDepends: Template = {
  id: 'it-depends',
  family: 'choose',
  grammar: ['condition'],
  things: SNACKS,
  write(writer) {
    const [first, second] = two(writer, SNACKS);
    const [kind, outcome] = [writer.random.pick([0, 1] as const), writer.random.pick([0, 1] as const)];
    const [ifSo, ifNot, frSo, frNot, enSo, enNot] = WEATHERS[kind];
    return quest(
      writer,
      writer.random.pick(['grandmother', 'farmer']),
      pick(['which', outcome === 0 ? first : second, among(writer.random, [first, second], SNACKS)]),
      line(
        `${ifSo} ${object(first)} 사 오세요.`,
        `${frSo}, achetez ${first.fr}.`,
        `${enSo}, buy ${first.en}.`,
      ),
      line(
        `${ifNot} ${object(second)} 사 오세요.`,
        `${frNot}, achetez ${second.fr}.`,
        `${enNot}, buy ${second.en}.`,
      ),
      SKIES[kind][outcome],
    );
  },
};

export const eachOne: Template = {
  id: 'each-one',
  family: 'give',
  grammar: ['counters', 'recipient', 'intention'],
  things: FRUIT,
  write(writer) {
    const wanted = one(writer, FRUIT);
    const [children, each] = writer.random.pick([
      [2, 1],
      [3, 1],
      [5, 1],
      [7, 1],
      [2, 2],
      [3, 2],
      [4, 2],
      [2, 3],
      [3, 3],
    ] as const);
    const share = counted(wanted, each);
    return quest(
      writer,
      'grandmother',
      give(among(writer.random, [wanted], FRUIT), [wanted, children * each]),
      line(
        `오늘 아이들이 ${nativeCount(children, '명')} 와요.`,
        `${children} enfants viennent aujourd’hui.`,
        `${children} children are coming today.`,
      ),
      line(
        `아이들에게 ${share.korean}씩 주려고 해요.`,
        `Je compte donner à chacun ${share.fr}.`,
        `I mean to give each of them ${share.en}.`,
      ),
      line('좀 사 오세요.', 'Allez m’en acheter, s’il vous plaît.', 'Please go and buy them for me.'),
    );
  },
};
