import type { Template } from '../../../rules/quests/daily.ts';
import type { Line } from '../../../rules/quests/quest.ts';
import { line } from '../line.ts';
import { among, pick } from '../puzzles.ts';
import { ANIMALS, BODY, COLOURS, FURNITURE, named, PEOPLE, PLACES, SIDES } from '../things.ts';
import { object, one, quest, subject, topic, two } from './phrases.ts';

export const whereIs: Template = {
  id: 'where-is',
  family: 'find',
  grammar: [],
  write(writer) {
    const lost = one(writer, PEOPLE);
    const ending = /^(할|선생)/.test(lost.korean) ? '계세요' : '있어요';
    const question = line(`${lost.korean} 어디 ${ending}?`, `Où est ${lost.fr} ?`, `Where is ${lost.en}?`);
    return quest(writer, 'child', pick(['who', lost, among(writer.random, [lost], PEOPLE)]), question);
  },
};

export const stray: Template = {
  id: 'stray',
  family: 'find',
  grammar: ['subject', 'existence'],
  things: ANIMALS,
  write(writer) {
    const [safe, lost] = two(writer, ANIMALS);
    const count = [
      line(`${topic(safe)} 여기 있어요.`, `${safe.fr} est là.`, `${safe.en} is here.`),
      line(`${topic(lost)} 여기 없어요.`, `${lost.fr} n’est pas là.`, `${lost.en} isn’t here.`),
    ];
    const puzzle = pick(['which', lost, among(writer.random, [safe, lost], ANIMALS)]);
    const plea = line('좀 찾아 주세요!', 'Aidez-moi à chercher !', 'Please help me look!');
    return quest(writer, 'farmer', puzzle, ...writer.random.shuffle(count), plea);
  },
};

export const ache: Template = {
  id: 'ache',
  family: 'find',
  grammar: ['topic', 'subject'],
  things: BODY,
  write(writer) {
    const [sound, sore] = two(writer, BODY);
    const parts = [
      line(`${topic(sound)} 괜찮아요.`, `${sound.fr}, ça va.`, `${sound.en.replace('the', 'my')} is fine.`),
      line(
        `${subject(sore)} 너무 아파요.`,
        `J’ai très mal ${sore.to.fr}.`,
        `${sore.en.replace('the', 'my')} really hurts.`,
      ),
    ];
    const puzzle = pick(['where', sore, among(writer.random, [sound, sore], BODY)]);
    const plea = line('약 좀 주세요.', 'Donnez-moi un remède, s’il vous plaît.', 'Some medicine, please.');
    return quest(
      writer,
      writer.random.pick(['farmer', 'child', 'officer']),
      puzzle,
      ...writer.random.shuffle(parts),
      plea,
    );
  },
};

export const goThere: Template = {
  id: 'go-there',
  family: 'go',
  grammar: ['place', 'place-of-action'],
  things: PLACES,
  write(writer) {
    const [here, there] = two(writer, PLACES);
    return quest(
      writer,
      writer.random.pick(['officer', 'doctor', 'grocer']),
      pick(['where', there, among(writer.random, [here, there], PLACES)]),
      line(
        `저는 지금 ${here.korean}에 있어요.`,
        `En ce moment, je suis ${here.to.fr}.`,
        `Right now I’m at ${here.en}.`,
      ),
      line(
        `이따가 ${there.korean}에서 만나요.`,
        `Retrouvons-nous tout à l’heure ${there.to.fr}.`,
        `Let’s meet at ${there.en} later.`,
      ),
    );
  },
};

export const hidingPlace: Template = {
  id: 'hiding-place',
  family: 'find',
  grammar: ['position'],
  things: SIDES,
  write(writer) {
    const [furniture, side] = [one(writer, FURNITURE), one(writer, SIDES)];
    const [korean, fr, en] = writer.random.pick([
      ['열쇠', 'ma clé', 'my key'],
      ['지갑', 'mon portefeuille', 'my wallet'],
      ['약', 'mon médicament', 'my medicine'],
      ['모자', 'mon chapeau', 'my hat'],
    ] as const);
    const where = `${side.fr} ${furniture.fr}`.replace('de le ', 'du ');
    return quest(
      writer,
      'grandmother',
      pick(['where', furniture, FURNITURE], ['side', side, SIDES]),
      line(
        `제 ${subject({ korean })} ${furniture.korean} ${side.korean}에 있어요.`,
        `${fr} est ${where}.`,
        `${en} is ${side.en} ${furniture.en}.`,
      ),
      line('좀 가져오세요.', 'Allez me chercher ça, s’il vous plaît.', 'Please fetch it for me.'),
    );
  },
};

const PURPOSES: readonly (Line & { place: string })[] = (
  [
    ['공원', '산책하러', 'me promener', 'for a walk'],
    ['은행', '돈을 찾으러', 'retirer de l’argent', 'to take out some money'],
    ['우체국', '편지를 보내러', 'envoyer une lettre', 'to send a letter'],
    ['영화관', '영화를 보러', 'voir un film', 'to see a film'],
    ['동물원', '코끼리를 보러', 'voir les éléphants', 'to see the elephants'],
    ['도서관', '책을 빌리러', 'emprunter un livre', 'to borrow a book'],
    ['기차역', '기차를 타러', 'prendre le train', 'to catch a train'],
    ['식당', '점심을 먹으러', 'déjeuner', 'to have lunch'],
    ['시장', '채소를 사러', 'acheter des légumes', 'to buy vegetables'],
    ['공항', '비행기를 타러', 'prendre l’avion', 'to catch a plane'],
    ['병원', '주사를 맞으러', 'me faire faire une piqûre', 'to have an injection'],
  ] as const
).map(([place, korean, fr, en]) => ({
  place,
  ...line(`저는 ${korean} 가요.`, `Je vais ${fr}.`, `I’m going ${en}.`),
}));

export const whatFor: Template = {
  id: 'what-for',
  family: 'go',
  grammar: ['purpose'],
  things: PLACES,
  write(writer) {
    const there = one(
      writer,
      PURPOSES.map(({ place }) => named(PLACES, place)),
    );
    const said = PURPOSES.filter(({ place }) => place === there.korean).map(({ korean, fr, en }) => ({
      korean,
      fr,
      en,
    }));
    // One can stroll in a zoo, and have lunch at a market.
    const others = PLACES.filter(({ korean }) => korean !== '동물원' && korean !== '시장');
    const puzzle = pick(['where', there, among(writer.random, [there], others)]);
    const invitation = line('거기에서 만나요!', 'Retrouvons-nous là-bas !', 'Meet me there!');
    return quest(writer, writer.random.pick(['farmer', 'cook', 'grandmother']), puzzle, ...said, invitation);
  },
};

export const favouriteColour: Template = {
  id: 'favourite-colour',
  family: 'choose',
  grammar: ['comparison'],
  things: COLOURS,
  write(writer) {
    const [less, more] = two(writer, COLOURS);
    const compared = writer.random.shuffle([`${less.korean}보다`, object(more)]).join(' ');
    return quest(
      writer,
      writer.random.pick(['child', 'doctor']),
      pick(['which', more, among(writer.random, [less, more], COLOURS)]),
      line('새 모자를 사고 싶어요.', 'Je voudrais acheter un nouveau chapeau.', 'I want to buy a new hat.'),
      line(
        `저는 ${compared} 더 좋아해요.`,
        `Je préfère ${more.fr} ${less.fr.replace('le ', 'au ')}.`,
        `I like ${more.en} better than ${less.en}.`,
      ),
    );
  },
};

export const round: Template = {
  id: 'round',
  family: 'go',
  grammar: ['before-after'],
  things: PLACES,
  write(writer) {
    const [first, then] = two(writer, PLACES);
    const options = among(writer.random, [first, then], PLACES);
    const order = writer.random.pick([
      line(
        `${then.korean}에 가기 전에 ${first.korean}에 가세요.`,
        `Avant d’aller ${then.to.fr}, allez ${first.to.fr}.`,
        `Before you go ${then.to.en}, go ${first.to.en}.`,
      ),
      line(
        `${first.korean}에 간 후에 ${then.korean}에 가세요.`,
        `Allez ${first.to.fr}, et ensuite ${then.to.fr}.`,
        `After going ${first.to.en}, go ${then.to.en}.`,
      ),
    ]);
    const letters = line(
      '이 편지들을 전해 주세요.',
      'Portez ces lettres, s’il vous plaît.',
      'Please deliver these letters.',
    );
    return quest(writer, 'officer', pick(['first', first, options], ['then', then, options]), letters, order);
  },
};
