import { describe, expect, test } from 'vitest';
import { answersOf, mainAnswerOf } from '../../../rules/answers/grammar.ts';
import type { WordEntry } from '../../../rules/decks/word-list.ts';
import { LANGUAGES } from '../../../rules/language.ts';
import { fixture, listOf, refusalOf, summaryOf } from './testing/files.ts';

interface Expected {
  language?: string;
  words?: Record<string, string[]>;
}

function answersIn({ meanings }: WordEntry): string[] {
  return LANGUAGES.toSorted().flatMap((language) =>
    meanings[language].flatMap((cell) => answersOf(cell, language)),
  );
}

const EXPECTED = JSON.parse(fixture('expected.json').toString()) as Record<string, Expected>;

test.each(Object.entries(EXPECTED).filter(([, { words }]) => words))(
  '%s',
  async (name, { language, words }) => {
    const list = await listOf(fixture(name), { language: language === 'fr' ? 'en' : 'fr' });
    const found = list.words.map((word) => [word.korean, answersIn(word)]);
    expect(Object.fromEntries(found)).toEqual(words);
    const languages = (['en', 'fr'] as const).filter((code) =>
      list.words.some(({ meanings }) => meanings[code].length),
    );
    expect(languages.length > 1 ? 'both' : languages[0]).toBe(language);
    expect([list.skipped, list.detected.ambiguities]).toEqual([[], []]);
  },
);

interface Misread {
  file: string;
  words: [korean: string, meaning: string][];
  notMeanings: string[];
}

test.each(JSON.parse(fixture('misread/expected.json').toString()) as Misread[])(
  '$file',
  async ({ file, words, notMeanings }) => {
    const list = await listOf(fixture(`misread/${file}`));
    const found = list.words.map(({ korean, meanings }) => [
      mainAnswerOf(korean, 'ko'),
      ...meanings.fr,
      ...meanings.en,
    ]);
    expect(found).toEqual(words);
    expect(list.words.flatMap(answersIn).filter((answer) => notMeanings.includes(answer))).toEqual([]);
    expect(list.detected.ambiguities).toEqual([]);
  },
);

describe('gives the same two words', () => {
  test.each([
    ['both directions and mixed signs', 'water = 물\n집 → house, home'],
    ['no spaces around the sign', '물:water\n집:house, home'],
    ['a hyphen with no spaces', '물-water\n집-house, home'],
    ['meanings in brackets', '물 (water)\n집 (house, home)'],
    ['Korean in brackets', 'water (물)\nhouse, home (집)'],
    ['dot leaders', '물 ........ water\n집 ........ house, home'],
    ['bold Markdown bullets', '- **물**: water\n- **집**: *house, home*'],
    ['bullets and tabs from a document', '•\t물 – water\n•\t집 – house, home'],
    ['numbers and tabs from a document', '1.\t물 – water\n2.\t집 – house, home'],
    ['numbers with no dot', '1 물 water\n2 집 house, home'],
    ['numbered CSV lines', '1. 물,water\n2. 집,"house, home"'],
    ['tabs that line the meanings up', '물\t\t\twater\n집\thouse, home'],
    ['Korean between its romanisation and its meaning', 'mul 물 water\njip 집 house, home'],
    ['a LINE export', '10:15\tMinji\t물 - water\n10:16\tMinji\t집 - house, home'],
    [
      'a remark after an example',
      '물\twater  물을 주세요. — Water, please.\tRemarks\n집\thouse, home  집에 가요. — I go home.\tchecked',
    ],
    ['a code block', '```\n물 - water\n집 - house, home\n```'],
    ['romanisation in brackets', '물 (mul) - water\n집 [jip]: house, home'],
    ['romanisation after the meaning', '물\twater (mul)\n집\thouse, home /jip/'],
    ['romanisation between dashes', '물 - mul - water\n집 - jip - house, home'],
    ['romanisation between spaces', '물 mul water\n집 chip house, home'],
    ['romanisation first', 'mul,물,water\njip,집,"house, home"'],
    ['romanisation under the Korean', '"물\nmul",water\n"집\njip","house\nhome"'],
    ['Hanja in brackets', '물(水) water\n집 (家) house, home'],
    ['a header between dashes', 'English - Korean\nwater - 물\nhouse, home - 집'],
    ['a Korean header', '번호,단어,품사,뜻\n1,물,명사,water\n2,집,명사,"house, home"'],
    ['a header in capitals', 'KOREAN;ENGLISH\n물;water\n집;house, home'],
    ['a header of unknown names', 'Lemma,Rendering\n물,water\n집,"house, home"'],
    ['a repeated header', 'Korean,English\n물,water\nKorean,English\n집,"house, home"'],
    ['a title in both scripts', '한국어 vocabulary list\n\n물 - water\n집 - house, home'],
    ['a title above CSV', 'My 한국어 words\n물,water\n집,"house, home"'],
    ['a stated separator', 'sep=;\n물;water\n집;house, home'],
    ['unquoted commas', '물, water\n집, house, home'],
    ['unquoted commas before the Korean', 'water,물\nhouse,home,집'],
    ['rows the other way round', '물\twater\nhouse, home\t집'],
    ['one line with no tab', '물\twater\n집 - house, home'],
    ['invisible characters', '\u200b물\u200b\twater\u00a0\n\ufeff집\thou\u00adse,\u00a0home'],
    ['full-width signs', '물：water\n집：house，home'],
    ['Quizlet on one line', '물,water;집,house, home;'],
    ['Quizlet with its own signs', '물@@water##집@@house, home'],
    ['a running list', '물 water / 집 house, home'],
    ['alternate lines under a title', 'My words\n물\nwater\n집\nhouse, home'],
    ['alternate lines, meaning first', 'My words\nwater\n물\nhouse, home\n집'],
    ['paragraphs of three lines', '물\nmul\nwater\n\n집\njip\nhouse, home'],
    ['WhatsApp', '[12/03/2024, 10:15:22] Minji: 물 - water\n[12/03/2024, 10:16:01] Paul: 집 - house, home'],
    ['WhatsApp on Android', '12/03/2024, 10:15 - Minji: 물 = water\n집 = house, home'],
    ['KakaoTalk', '[민지] [오후 3:12] 물 water\n[민지] [오후 3:13] 집 house, home'],
    [
      'a KakaoTalk export',
      '2024년 3월 5일 오후 3:12, 민지 : 물: water\n2024년 3월 5일 오후 3:12, 민지 : 집: house, home',
    ],
    ['Discord', 'Minji — Today at 10:15\n물 - water\nPaul — Today at 10:16\n집 - house, home'],
    ['a chat with no times', 'Minji: 물 - water\nMinji: 집 - house, home'],
    [
      'many columns with no header',
      'w1,A1,noun,물,水,mul,water,물을 주세요.,Give me some water.\nw2,A1,noun,집,家,jip,"house, home",집에 가요.,I am going home.',
    ],
    [
      'examples before the word',
      '물을 주세요.\tGive me some water.\t물\twater\n집에 가요.\tI am going home.\t집\thouse, home',
    ],
    ['named examples', 'English example,Korean,English\nDrink!,물,water\nGo!,집,"house, home"'],
    ['numbered meaning columns', 'Word,Meaning 1,Meaning 2\n물,water,\n집,house,home'],
    ['a column of ids', 'id,korean,english\n7,물,water\n8,집,"house, home"'],
    ['meanings in brackets after the romanisation', '- **물** → mul (water)\n- **집** → jip (house, home)'],
    ['Korean in brackets after its romanisation', '. water : mul (물)\n. house, home : jip (집)'],
    ['several pairs in brackets to a line', '- 물 (water) / 집 (house, home)'],
    ['numbers on keycaps', '1️⃣ water – 물 mul\n2️⃣ house, home – 집 jip'],
    ['a sound change before the meaning', '물 → [물] (mul) = water\n집 → [집] (jip) = house, home'],
    ['lists side by side', 'Korean,English,,Korean,English\n물,water,,집,"house, home"'],
    ['an old Anki export', 'tags:\n# a comment\n물\twater\n집\thouse<br>home'],
  ])('from %s', async (_, text) => {
    const { words, skipped } = await listOf(text, { language: 'fr' });
    const found = words.map(({ korean, meanings, theme }) => [
      mainAnswerOf(korean, 'ko'),
      meanings.en.flatMap((cell) => answersOf(cell, 'en')),
      meanings.fr,
      theme,
    ]);
    expect(found).toEqual([
      ['물', ['water'], [], null],
      ['집', ['house', 'home'], [], null],
    ]);
    expect(skipped).toEqual([]);
  });
});

test.each([
  ['both languages', '물,eau,water\n집,maison,house', '물=fr:eau en:water; 집=fr:maison en:house'],
  [
    'both between dashes',
    '물 - water - eau\n집 - house - maison',
    '물=fr:eau en:water; 집=fr:maison en:house',
  ],
  [
    'Spanish beside English',
    '물,agua,water\n집,casa,house\n개,perro,dog',
    '물=en:water; 집=en:house; 개=en:dog',
  ],
  [
    'loanwords',
    '커피,keopi,coffee\n버스,beoseu,bus\n피자,pija,pizza',
    '커피=en:coffee; 버스=en:bus; 피자=en:pizza',
  ],
  ['dishes', '김치,kimchi\n비빔밥,bibimbap', '김치=en:kimchi; 비빔밥=en:bibimbap'],
  ['words that look like a header', '한국어,Korean\n영어,English', '한국어=en:Korean; 영어=en:English'],
  ['grammar terms', '명사,noun\n동사,verb', '명사=en:noun; 동사=en:verb'],
  ['numerals', '하나,1\n둘,2\n천,"1,000"', '하나=en:1; 둘=en:2; 천=en:1,000'],
  ['typed numerals', '하나 - 1\n열 시 - 10 o’clock', '하나=en:1; 열 시=en:10 o’clock'],
  [
    'a sentence with a comma',
    '네, 알겠습니다. - Yes, I see.\n뭐예요? - What is it?',
    '네, 알겠습니다.=en:Yes, I see.; 뭐예요?=en:What is it?',
  ],
  ['two Korean words', '집, 가옥 - house, home\n물 - water', '집, 가옥=en:house, home; 물=en:water'],
  [
    'a theme column',
    'pets,개,dog\npets,고양이,cat\npets,새,bird',
    '개=en:dog #pets; 고양이=en:cat #pets; 새=en:bird #pets',
  ],
  [
    'a theme written once',
    'Sujet,Coréen,Français\nRepas,물,eau\n,밥,riz',
    '물=fr:eau #Repas; 밥=fr:riz #Repas',
  ],
  [
    'several words to a line',
    '물: water; 집: house\n개: dog; 새: bird',
    '물=en:water; 집=en:house; 개=en:dog; 새=en:bird',
  ],
  [
    'a remark on an empty row',
    'Coréen;Sens;Remarque\n물;eau;\n;;vu\n집;maison;',
    '물=fr:eau; 집=fr:maison; !3:no_korean',
  ],
  ['comments above', '# Exported: 2024-03-05\n# Source: class\n물\twater', '물=en:water; !2:title'],
  ['numbered lessons', 'Leçon;Coréen;Français\n3;물;eau', '물=fr:eau #Leçon 3'],
  [
    'headings in a table',
    'Drinks,\n물,water\n,\nPlaces,\n집,house',
    '물=en:water #Drinks; 집=en:house #Places',
  ],
  ['unmarked headings', 'Drinks\n물 - water\nPlaces\n집 - house', '물=en:water #Drinks; 집=en:house #Places'],
  [
    'headings in both scripts',
    'Leçon 1 : 음식\n물 : eau\n제2과 Lieux\n집 : maison',
    '물=fr:eau #Leçon 1 : 음식; 집=fr:maison #제2과 Lieux',
  ],
  [
    'headings between alternate lines',
    'Drinks:\n물\nwater\n\nPlaces\n\n집\nhouse',
    '물=en:water #Drinks; 집=en:house #Places',
  ],
  [
    'Markdown tables under headings',
    '## Drinks\n| Korean | English |\n|---|:--|\n| 물 | water |\n\n## Places\n| Korean | English |\n|---|---|\n| 집 | house |',
    '물=en:water #Drinks; 집=en:house #Places',
  ],
  [
    'small talk',
    '[10:15] 민지: hello all\n[10:16] 민지: 물 - water\n[10:17] Paul: thanks',
    '물=en:water; !1:no_korean; !3:no_korean',
  ],
  [
    'broken rows',
    'korean,english\n"물","water\nH2O"\n,house\n쀍,\n學校에,at school\n개,犬\n\nTotal,5',
    '물=en:water|H2O; !4:no_korean; !5:no_meaning; !6:korean_not_typable; !7:meaning_not_typable; !9:no_korean',
  ],
  [
    'digits and Latin letters in typed Korean',
    'T셔츠 - T-shirt\n3월 - March\n\nThe end',
    'T셔츠=en:T-shirt; 3월=en:March; !4:title',
  ],
  [
    'prose between typed words',
    '물 - water\nAdd 도 to say too\n는 is used after a vowel.\nThe ending becomes 았어요.\nNote: "밥" is cooked rice, and "쌀" is raw.\n집 - house',
    '물=en:water; 집=en:house; !2:prose; !3:prose; !4:prose; !5:prose',
  ],
  [
    'forms under a word',
    '웃다 : rire\n- présent : 웃어요\n- passé : 웃었어요\n과거 : passé',
    '웃다=fr:rire; 과거=fr:passé; !2:indented; !3:indented',
  ],
  [
    'words indented under their category',
    '과일 - fruit\n  사과 - apple\n  배 - pear',
    '과일=en:fruit; 사과=en:apple; 배=en:pear',
  ],
  [
    'Markdown tables with different columns',
    '## Food\n| English | Korean |\n|---|---|\n| rice | 밥 |\n\n## Verbs\n| Verb | Polite | Meaning |\n|---|---|---|\n| 가다 | 가요 | to go |',
    '밥=en:rice #Food; 가다=en:to go #Verbs',
  ],
  [
    'the dictionary form beside a polite one',
    '먹어요,먹다,to eat\n가요,가다,to go',
    '먹다=en:to eat; 가다=en:to go',
  ],
  [
    'words that the dictionary lacks, beside their examples',
    'Korean line,Entry,Gloss\n결재를 올려요,결재,sign-off\n품의를 써요,품의,request form\n전결로 해요,전결,delegated approval',
    '결재=en:sign-off; 품의=en:request form; 전결=en:delegated approval',
  ],
  [
    'a meaning that is not the nearest column',
    '물\tdrink\twater\n집\tbuilding\thouse\n개\tpet\tdog',
    '물=en:water; 집=en:house; 개=en:dog',
  ],
  ['Hanja in angle brackets', '물 <水> - water', '물 <水>=en:water'],
  ['a sound change beside the meaning', '좋다\t[조타] (jota) = to be good', '좋다=en:to be good'],
  [
    'a pattern beside its example',
    'Règle,Description,Exemple,Traduction\nRV + 자,proposition,먹자,Mangeons !\nRV + 겠,futur d’intention,잘 먹겠습니다,Je vais bien manger',
    'RV + 자=fr:proposition; RV + 겠=fr:futur d’intention',
  ],
  [
    'a colon in some meanings',
    '마리: counter: animals\n나무: tree',
    '마리=en:counter: animals; 나무=en:tree',
  ],
  [
    'colons between columns',
    '물 : eau : water\n집 : maison : house',
    '물=fr:eau en:water; 집=fr:maison en:house',
  ],
  ['a number that is part of the word', '10 분 ten minutes\n물 water', '10 분=en:ten minutes; 물=en:water'],
  [
    'meanings that sound like their word',
    '차\tcar<br>tea\n벨트\tbelt<br>strap',
    '차=en:car|tea; 벨트=en:belt|strap',
  ],
  ['a form that changes its vowel', '- 하다 : faire\n  - 해요 : je fais', '하다=fr:faire; !2:indented'],
  [
    'a short reply',
    '뭐 해요?<br>- 공부요\tWhat are you doing?<br>- Studying',
    '뭐 해요?=en:What are you doing?',
  ],
  [
    'remarks set apart',
    '밥\trice<div><br></div><div>cooked</div>\n물\twater<br><i>cold</i>',
    '밥=en:rice; 물=en:water',
  ],
  [
    'Korean headings and greetings',
    '가족\n\n엄마 - mum\n\n안녕하세요!\n\n끝:',
    '엄마=en:mum; !5:title; !7:title',
  ],
  [
    'cards with no spaces',
    '물-water,집-house\n개-dog,소-cow',
    '물=en:water; 집=en:house; 개=en:dog; 소=en:cow',
  ],
  ['homonyms', '배,pear\n배,boat\n배,"ship, boat"', '배=en:pear; 배=en:boat|ship, boat'],
  [
    'rows that hold several examples',
    'water\t물\t물 주세요.;Water, please.;물이 차요.;The water is cold.\nhouse\t집\t집에 가요.;I go home.;집이 커요.;The house is big.',
    '물=en:water; 집=en:house',
  ],
  [
    'sound rules',
    'ㅂ + ㄴ → [m-n]\nㄷ + 이 → [ji]\nㄱ - g\n물 - water',
    'ㄱ=en:g; 물=en:water; !1:prose; !2:prose',
  ],
  [
    'a table of tenses',
    'manger;먹다\neau;물\nprésent;가요\ninformel;가',
    '먹다=fr:manger; 물=fr:eau; !3:prose; !4:prose',
  ],
  ['a table of forms', '물 - water\n\n| 어간 | 현재 |\n|---|---|\n| 해 | 해요 |', '물=en:water; !5:prose'],
  ['opposites with no meaning', '에 있다/없다,\n물,water', '물=en:water; !1:no_meaning'],
  [
    'remarks that end in Korean, or follow a label',
    '물 water\nDays end in 요일\nTip - 교 means teach\n집 house',
    '물=en:water; 집=en:house; !2:prose; !3:prose',
  ],
  ['a remark with no full stop', '형\tbrother<br>Only men say this', '형=en:brother'],
  [
    'initials before a sign',
    'K-pop 가수 - singer\n비타민 C - vitamin C',
    'K-pop 가수=en:singer; 비타민 C=en:vitamin C',
  ],
  [
    'opposites on one line',
    '덥다 - hot ↔ 춥다 - cold\n물 - water\n집 - house',
    '덥다=en:hot; 춥다=en:cold; 물=en:water; 집=en:house',
  ],
  ['French quotation marks', '망치 « marteau »\n물 eau', '망치=fr:marteau; 물=fr:eau'],
  ['a lesson in brackets', '[1과] 인사\n물 - water', '물=en:water'],
  ['clozes with no directive', '{{c1::두더지::mole}}가 땅을 파요', '두더지=en:mole'],
  [
    'a label that is no speaker',
    'honorific: to eat – 드시다\nhonorific: to sleep – 주무시다',
    '드시다=en:honorific: to eat; 주무시다=en:honorific: to sleep',
  ],
  ['tags that are no cards', `물\twater${'<br>물'.repeat(20)}`, '물=en:water'],
])('reads %s', async (_, text, summary) => {
  expect(summaryOf(await listOf(text))).toBe(summary);
});

test('reports the title, the merged rows and what each column holds', async () => {
  const list = await listOf('Semaine 3\n\nN°;Coréen;Sens\n1;배;poire\n2;배;la poire');
  expect(summaryOf(list)).toBe('배=fr:poire');
  expect(list.merged).toEqual([{ row: 5, table: 0, korean: '배', intoRow: 4 }]);
  expect(list.detected).toMatchObject({
    kind: 'text',
    encoding: 'utf-8',
    separator: ';',
    title: 'Semaine 3',
  });
  expect(list.detected.tables).toMatchObject([{ headerRow: 3, rows: 2 }]);
  expect(list.detected.tables[0]?.columns).toEqual([
    { name: 'N°', role: 'number', language: null, samples: ['1', '2'] },
    { name: 'Coréen', role: 'korean', language: null, samples: ['배', '배'] },
    { name: 'Sens', role: 'meaning', language: 'fr', samples: ['poire', 'la poire'] },
  ]);
});

describe('keeps examples', () => {
  const examples = [{ korean: '물을 마셔요.', fr: '', en: 'I drink water.' }];
  test.each([
    ['in columns', 'Korean,English,Example,Translation\n물,water,물을 마셔요.,I drink water.'],
    ['in unnamed columns, before the word', 'I drink water.\t물을 마셔요.\t물\twater'],
    ['in one column', 'water\t물\t물을 마셔요.;I drink water.'],
    ['in brackets', 'Korean,English,Example\n물,water,물을 마셔요. (I drink water.)'],
    ['under the meaning', '물\twater<br>물을 마셔요.<br>I drink water.'],
    ['on both sides of a card', '물<br>물을 마셔요.\twater<br>I drink water.'],
    ['after the meaning', '물 - water, e.g. 물을 마셔요. = I drink water.'],
    ['in brackets after the meaning', '물;water (e.g. 물을 마셔요. = I drink water.)'],
    ['after a comma', '물 - water, 물을 마셔요. = I drink water.'],
    ['on an indented line', '물 - water\n    물을 마셔요. - I drink water.'],
    ['among remarks', '물\twater\t<p>Examples:<br>물을 마셔요. = I drink water.</p>'],
  ])('%s', async (_, text) => {
    expect((await listOf(text)).words).toMatchObject([
      { korean: '물', meanings: { en: ['water'], fr: [] }, examples },
    ]);
  });

  test('and takes no translation for the meaning that is missing', async () => {
    const { words, notices } = await listOf('Korean,Example,Translation\n물,물을 마셔요.,I drink water.');
    expect(words).toMatchObject([
      { korean: '물', meanings: { en: expect.arrayContaining(['water']) }, examples },
    ]);
    expect(notices).toMatchObject([{ kind: 'looked_up' }]);
  });
});

describe('Korean alone', () => {
  test.each([
    '학교\n배\n쀍',
    '학교, 배, 쀍',
    'Korean,English\n학교,\n배,\n쀍,\n집,house',
    '학교,hakgyo\n배,bae\n쀍,ppwelk',
  ])('takes its meaning from the dictionary, and says so: %j', async (text) => {
    const { words, notices, skipped } = await listOf(text);
    expect(words[0]?.meanings.en[0]).toBe('school');
    // A list in English stays in English.
    expect(words[0]?.meanings.fr[0]).toBe(text.includes('English') ? undefined : 'école');
    expect(notices).toMatchObject([
      { kind: 'looked_up', excerpt: '학교 · school' },
      { kind: 'homonym', excerpt: expect.stringMatching(/^배 · .*pear/) },
    ]);
    expect(skipped).toMatchObject([{ reason: 'no_meaning', excerpt: expect.stringContaining('쀍') }]);
  });
});

test.each([
  ['a long cell', `물,water,${'a '.repeat(600)}`, 'cut'],
  ['columns past the last', `물,water${',1'.repeat(60)}`, 'cut'],
  ['too many examples', `물\twater\t${'가나다라마바'.replace(/./g, '$& 물을 마셔요.;')}`, 'cut'],
  ['a remark', '물\twater<br>used for any drink', 'moved_to_note'],
  ['a meaning that cannot be typed', '물\twater<br>вода', 'moved_to_note'],
])('lists what became of %s', async (_, text, kind) => {
  const list = await listOf(text);
  expect(summaryOf(list)).toBe('물=en:water');
  expect(list.notices).toMatchObject([{ row: 1, table: 0, kind }]);
});

test('keeps a named column that only one row in a thousand fills', async () => {
  const rows = Array.from({ length: 1000 }, (_, index) => `물,water ${index},${index === 1 ? 'eau' : ''}`);
  const { words } = await listOf(['Korean,English,French', ...rows].join('\n'));
  expect(words[1]?.meanings.fr).toEqual(['eau']);
});

describe('asks', () => {
  test.each([
    ['language_unclear', [1], '택시,taxi\n라디오,radio'],
    ['other_language', [1], '물,agua\n집,casa\n개,perro'],
    ['several_korean_columns', [0, 1], '결재,재가,approval\n품의,상신,request form'],
    ['several_meaning_columns', [1, 2], '결재\tapproval\tsigning\n품의\trequest\tasking'],
  ])('about %s', async (cause, columns, text) => {
    expect((await listOf(text)).detected.ambiguities).toEqual([{ cause, columns, table: 0 }]);
  });
});

describe('choices', () => {
  test('break a tie of language', async () => {
    expect(summaryOf(await listOf('택시,taxi', { language: 'fr' }))).toBe('택시=fr:taxi');
  });

  test('set columns, and end the doubt', async () => {
    const columns = [
      { column: 1, role: 'korean' },
      { column: 0, role: 'variants' },
      { column: 2, role: 'meaning', language: 'fr' },
    ] as const;
    const list = await listOf('먹다,먹어요,to eat\n가다,가요,to go', { columns });
    expect(summaryOf(list)).toBe('먹어요|먹다=fr:to eat; 가요|가다=fr:to go');
    expect(list.detected.ambiguities).toEqual([]);
  });

  test('set the header and the separator', async () => {
    expect(summaryOf(await listOf('한국어,Korean\n물,water', { header: true }))).toBe('물=en:water');
    expect(summaryOf(await listOf('단어,meaning\n물,water', { header: false }))).toBe(
      '단어=en:meaning; 물=en:water',
    );
    expect(summaryOf(await listOf('물xxwater\n집xxhouse', { separator: 'xx' }))).toBe(
      '물=en:water; 집=en:house',
    );
  });

  test('may not name a column that is not there', async () => {
    const refusal = await refusalOf('물,water', { columns: [{ column: 5, role: 'meaning' }] });
    expect(refusal).toEqual({ code: 'no_such_column', table: 0, column: 5 });
  });
});
