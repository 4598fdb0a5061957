import type { Localized } from '../../rules/language.ts';
import { at } from '../../rules/lists.ts';

/** Something that a request can name. `fr` and `en` are as they stand in a sentence, with their article. */
export interface Thing extends Localized {
  readonly korean: string;
  readonly picture?: string;
}

export interface Ware extends Thing {
  readonly counter: string;
  readonly one: Localized;
  readonly many: Localized;
  /** A likely price for one, in won. */
  readonly price: number;
}

export interface Place extends Thing {
  /** With the preposition for going there. */
  readonly to: Localized;
}

export const thing = (korean: string, picture: string, fr: string, en: string): Thing => ({
  korean,
  picture,
  fr,
  en,
});

/** `fr` and `en` are "some of it / several / one", the last only where it differs from the first. */
function ware(korean: string, counter: string, price: number, picture: string, fr: string, en: string): Ware {
  const form = (index: number): Localized => ({
    fr: fr.split('/')[index] ?? at(fr.split('/'), 0),
    en: en.split('/')[index] ?? at(en.split('/'), 0),
  });
  return { korean, picture, counter, price, ...form(0), many: form(1), one: form(2) };
}

function place(korean: string, picture: string, fr: string, en: string): Place {
  const to = `à ${fr}`.replace('à le ', 'au ').replace('à les ', 'aux ');
  return { ...thing(korean, picture, fr, en), to: { fr: to, en: `to ${en}` } };
}

// Each list is in teaching order, and holds no two things that a picture or a homonym could confuse.

// prettier-ignore
export const DRINKS: readonly Ware[] = [
  ware('물', '병', 1000, 'droplet', 'de l’eau/bouteilles d’eau/une bouteille d’eau', 'some water/bottles of water/a bottle of water'),
  ware('우유', '잔', 1500, 'glass-of-milk', 'du lait/verres de lait/un verre de lait', 'some milk/glasses of milk/a glass of milk'),
  ware('커피', '잔', 3000, 'hot-beverage', 'un café/cafés', 'a coffee/cups of coffee'),
  ware('주스', '잔', 2500, 'tropical-drink', 'du jus de fruits/verres de jus/un verre de jus', 'some juice/glasses of juice/a glass of juice'),
  ware('녹차', '잔', 3000, 'teacup-without-handle', 'du thé vert/tasses de thé vert/une tasse de thé vert', 'some green tea/cups of green tea/a cup of green tea'),
  ware('콜라', '잔', 2000, 'cup-with-straw', 'un cola/verres de cola', 'a cola/glasses of cola'),
];

// prettier-ignore
export const DISHES: readonly Ware[] = [
  ware('밥', '그릇', 1000, 'cooked-rice', 'du riz/bols de riz/un bol de riz', 'some rice/bowls of rice/a bowl of rice'),
  ware('빵', '개', 2000, 'bread', 'du pain/pains/un pain', 'some bread/loaves of bread/a loaf of bread'),
  ware('라면', '그릇', 4000, 'steaming-bowl', 'des ramens/bols de ramens/un bol de ramens', 'some ramen/bowls of ramen/a bowl of ramen'),
  ware('아이스크림', '개', 1500, 'soft-ice-cream', 'une glace/glaces', 'an ice cream/ice creams'),
  ware('사탕', '개', 300, 'candy', 'un bonbon/bonbons', 'a sweet/sweets'),
  ware('케이크', '개', 20000, 'birthday-cake', 'un gâteau/gâteaux', 'a cake/cakes'),
  ware('샌드위치', '개', 4500, 'sandwich', 'un sandwich/sandwichs', 'a sandwich/sandwiches'),
  ware('햄버거', '개', 6000, 'hamburger', 'un hamburger/hamburgers', 'a hamburger/hamburgers'),
  ware('만두', '개', 800, 'dumpling', 'un ravioli/raviolis', 'a dumpling/dumplings'),
];

// prettier-ignore
export const FRUIT: readonly Ware[] = [
  ware('바나나', '개', 700, 'banana', 'une banane/bananes', 'a banana/bananas'),
  ware('포도', '송이', 5000, 'grapes', 'du raisin/grappes de raisin/une grappe de raisin', 'some grapes/bunches of grapes/a bunch of grapes'),
  ware('수박', '개', 15000, 'watermelon', 'une pastèque/pastèques', 'a watermelon/watermelons'),
  ware('딸기', '개', 400, 'strawberry', 'une fraise/fraises', 'a strawberry/strawberries'),
  ware('사과', '개', 1500, 'red-apple', 'une pomme/pommes', 'an apple/apples'),
  ware('귤', '개', 500, 'tangerine', 'une mandarine/mandarines', 'a tangerine/tangerines'),
  ware('복숭아', '개', 2000, 'peach', 'une pêche/pêches', 'a peach/peaches'),
  ware('파인애플', '개', 6000, 'pineapple', 'un ananas/ananas', 'a pineapple/pineapples'),
];

// prettier-ignore
export const INGREDIENTS: readonly Ware[] = [
  ware('오이', '개', 800, 'cucumber', 'un concombre/concombres', 'a cucumber/cucumbers'),
  ware('감자', '개', 600, 'potato', 'une pomme de terre/pommes de terre', 'a potato/potatoes'),
  ware('당근', '개', 700, 'carrot', 'une carotte/carottes', 'a carrot/carrots'),
  ware('계란', '개', 300, 'egg', 'un œuf/œufs', 'an egg/eggs'),
  ware('생선', '마리', 5000, 'fish', 'du poisson/poissons/un poisson', 'some fish/fish/a fish'),
  ware('토마토', '개', 1000, 'tomato', 'une tomate/tomates', 'a tomato/tomatoes'),
  ware('양파', '개', 800, 'onion', 'un oignon/oignons', 'an onion/onions'),
  ware('고추', '개', 200, 'hot-pepper', 'un piment/piments', 'a chilli/chillies'),
  ware('고구마', '개', 1000, 'roasted-sweet-potato', 'une patate douce/patates douces', 'a sweet potato/sweet potatoes'),
  ware('버섯', '개', 500, 'mushroom', 'un champignon/champignons', 'a mushroom/mushrooms'),
  ware('새우', '마리', 900, 'shrimp', 'une crevette/crevettes', 'a prawn/prawns'),
];

// prettier-ignore
export const OBJECTS: readonly Ware[] = [
  ware('책', '권', 12000, 'closed-book', 'un livre/livres', 'a book/books'),
  ware('가방', '개', 35000, 'handbag', 'un sac/sacs', 'a bag/bags'),
  ware('우산', '개', 8000, 'umbrella', 'un parapluie/parapluies', 'an umbrella/umbrellas'),
  ware('비누', '개', 2000, 'soap', 'un savon/savons', 'a bar of soap/bars of soap'),
  ware('시계', '개', 25000, 'mantelpiece-clock', 'une horloge/horloges', 'a clock/clocks'),
  ware('거울', '개', 9000, 'mirror', 'un miroir/miroirs', 'a mirror/mirrors'),
  ware('숟가락', '개', 1500, 'spoon', 'une cuillère/cuillères', 'a spoon/spoons'),
  ware('꽃', '송이', 2000, 'tulip', 'une fleur/fleurs', 'a flower/flowers'),
  ware('공책', '권', 1500, 'notebook', 'un cahier/cahiers', 'a notebook/notebooks'),
  ware('양말', '켤레', 3000, 'socks', 'des chaussettes/paires de chaussettes/une paire de chaussettes', 'some socks/pairs of socks/a pair of socks'),
  ware('모자', '개', 15000, 'womans-hat', 'un chapeau/chapeaux', 'a hat/hats'),
  ware('티셔츠', '장', 13000, 't-shirt', 'un tee-shirt/tee-shirts', 'a T-shirt/T-shirts'),
  ware('양초', '개', 1000, 'candle', 'une bougie/bougies', 'a candle/candles'),
];

export const ANIMALS: readonly Thing[] = [
  thing('소', 'cow', 'la vache', 'the cow'),
  thing('오리', 'duck', 'le canard', 'the duck'),
  thing('고양이', 'cat', 'le chat', 'the cat'),
  thing('토끼', 'rabbit', 'le lapin', 'the rabbit'),
  thing('돼지', 'pig', 'le cochon', 'the pig'),
  thing('강아지', 'dog', 'le chiot', 'the puppy'),
  thing('거북이', 'turtle', 'la tortue', 'the tortoise'),
  thing('닭', 'chicken', 'la poule', 'the hen'),
  thing('염소', 'goat', 'la chèvre', 'the goat'),
];

export const PEOPLE: readonly Thing[] = [
  thing('엄마', 'woman', 'maman', 'Mum'),
  thing('아빠', 'man', 'papa', 'Dad'),
  thing('아기', 'baby', 'le bébé', 'the baby'),
  thing('할머니', 'old-woman', 'grand-mère', 'Grandma'),
  thing('할아버지', 'old-man', 'grand-père', 'Grandpa'),
  thing('선생님', 'teacher', 'le professeur', 'the teacher'),
];

export const FURNITURE: readonly Thing[] = [
  thing('의자', 'chair', 'la chaise', 'the chair'),
  thing('침대', 'bed', 'le lit', 'the bed'),
  thing('텔레비전', 'television', 'la télévision', 'the television'),
  thing('소파', 'couch-and-lamp', 'le canapé', 'the sofa'),
  thing('상자', 'package', 'la boîte', 'the box'),
];

export const SIDES: readonly Thing[] = [
  thing('위', 'up-arrow', 'sur', 'on'),
  thing('아래', 'down-arrow', 'sous', 'under'),
  thing('앞', 'down-left-arrow', 'devant', 'in front of'),
  thing('뒤', 'up-right-arrow', 'derrière', 'behind'),
  thing('옆', 'left-right-arrow', 'à côté de', 'next to'),
];

export const PLACES: readonly Place[] = [
  place('공원', 'deciduous-tree', 'le parc', 'the park'),
  place('은행', 'bank', 'la banque', 'the bank'),
  place('우체국', 'postbox', 'la poste', 'the post office'),
  place('영화관', 'clapper-board', 'le cinéma', 'the cinema'),
  place('박물관', 'classical-building', 'le musée', 'the museum'),
  place('동물원', 'giraffe', 'le zoo', 'the zoo'),
  place('학교', 'school', 'l’école', 'the school'),
  place('도서관', 'books', 'la bibliothèque', 'the library'),
  place('기차역', 'station', 'la gare', 'the station'),
  place('식당', 'fork-and-knife-with-plate', 'le restaurant', 'the restaurant'),
  place('시장', 'basket', 'le marché', 'the market'),
  place('수영장', 'person-swimming', 'la piscine', 'the swimming pool'),
  place('공항', 'airplane', 'l’aéroport', 'the airport'),
  place('병원', 'hospital', 'l’hôpital', 'the hospital'),
];

export const BODY: readonly Place[] = [
  place('손', 'raised-hand', 'la main', 'the hand'),
  place('발', 'foot', 'le pied', 'the foot'),
  place('팔', 'flexed-biceps', 'le bras', 'the arm'),
  place('다리', 'leg', 'la jambe', 'the leg'),
  place('머리', 'person', 'la tête', 'the head'),
  place('눈', 'eye', 'l’œil', 'the eye'),
  place('코', 'nose', 'le nez', 'the nose'),
  place('귀', 'ear', 'l’oreille', 'the ear'),
];

export const COLOURS: readonly Thing[] = [
  thing('빨간색', 'red-circle', 'le rouge', 'red'),
  thing('파란색', 'blue-circle', 'le bleu', 'blue'),
  thing('노란색', 'yellow-circle', 'le jaune', 'yellow'),
  thing('흰색', 'white-circle', 'le blanc', 'white'),
  thing('검은색', 'black-circle', 'le noir', 'black'),
  thing('초록색', 'green-circle', 'le vert', 'green'),
  thing('보라색', 'purple-circle', 'le violet', 'purple'),
];

export const WEEKDAYS: readonly Thing[] = [
  { korean: '월요일', fr: 'lundi', en: 'Monday' },
  { korean: '화요일', fr: 'mardi', en: 'Tuesday' },
  { korean: '수요일', fr: 'mercredi', en: 'Wednesday' },
  { korean: '목요일', fr: 'jeudi', en: 'Thursday' },
  { korean: '금요일', fr: 'vendredi', en: 'Friday' },
  { korean: '토요일', fr: 'samedi', en: 'Saturday' },
  { korean: '일요일', fr: 'dimanche', en: 'Sunday' },
];

export const SNACKS: readonly Ware[] = [...DISHES, ...FRUIT];
export const WARES: readonly Ware[] = [...DRINKS, ...SNACKS, ...INGREDIENTS, ...OBJECTS];

/** For the story, whose things are not drawn. */
export function named<Kind extends Thing>(things: readonly Kind[], korean: string): Kind {
  const found = things.find((each) => each.korean === korean);
  if (!found) throw new Error(`No such thing: ${korean}.`);
  return found;
}
