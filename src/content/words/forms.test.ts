import { describe, expect, it } from 'vitest';
import { conjugationOf } from '../../rules/korean/inflect.ts';
import { finalOf } from '../../rules/korean/jamo.ts';
import { pronounce } from '../../rules/korean/sound-changes.ts';
import { type Conjugation, stemOf } from '../../rules/korean/stems.ts';
import { BUILT_IN_DECKS, toWord } from './index.ts';

const entries = BUILT_IN_DECKS.flatMap((deck) => deck.words);

/** Reads `written:respelled` pairs. */
const table = (...groups: string[]) =>
  new Map(groups.flatMap((group) => group.split(/\s+/)).map((pair) => pair.split(':') as [string, string]));

/** What the spelling does not show, written out so that the rules can do the rest. */
const RESPELLED = table(
  // ㄷ, ㅅ and ㅈ tense after ㄹ in Sino-Korean words (article 26).
  `칠십:칠씹 팔십:팔씹 경찰서:경찰써 출석:출썩 결석:결썩 결정:결쩡 갈색:갈쌕 일주일:일쭈일 실수:실쑤
   솔직:솔찍 출장:출짱 일정:일쩡 열심히:열씸히 결심:결씸 일식:일씩 울산:울싼
   출신:출씬 질서:질써 활동:활똥 일단:일딴 발전:발쩐 발달:발딸 갈등:갈뜽 실제:실쩨 물질:물찔
   확실:확씰 실시:실씨 현실적:현실쩍 출산:출싼 일종:일쫑 별도:별또
   절대:절때 일상:일쌍 발생:발쌩 실습:실씁 철저:철쩌 필수:필쑤`,
  // Tensing in compounds (28), and in some Sino-Korean words.
  `비빔밥:비빔빱 열쇠:열쐬 물고기:물꼬기 손가락:손까락 발가락:발까락 손바닥:손빠닥 하늘색:하늘쌕 손수건:손쑤건
   점심시간:점심씨간 빵집:빵찝 술집:술찝 거스름돈:거스름똔 용돈:용똔 눈사람:눈싸람 장난감:장난깜 밀가루:밀까루
   학생증:학생쯩 신분증:신분쯩 태권도:태꿘도 여권:여꿘 입장권:입장꿘 성격:성껵 글자:글짜 한자:한짜
   문자:문짜 문법:문뻡 치과:치꽈 인기:인끼 내과:내꽈 항공권:항공꿘 초대장:초대짱 발바닥:발빠닥
   평가:평까 눈길:눈낄 사건:사껀 관점:관쩜 조건:조껀 가능성:가능썽
   문제점:문제쩜 초점:초쩜 시점:시쩜 물가:물까 물기:물끼 물속:물쏙 마음속:마음쏙 눈빛:눈삧
   필요성:필요썽 안방:안빵 여건:여껀 통증:통쯩 불빛:불삧 물결:물껼 인격:인껵 중요성:중요썽 장점:장쩜
   수도권:수도꿘 대가:대까`,
  // A linking ㅅ is silent, and tenses what follows (30).
  `젓가락:저까락 어젯밤:어제빰 햇빛:해삧 칫솔:치쏠 빗자루:비짜루 바닷가:바다까 숫자:수짜 이삿짐:이사찜 오랫동안:오래똥안
   머릿속:머리쏙 햇살:해쌀 나뭇가지:나무까지`,
  // An added ㄴ (29).
  '지하철역:지하철녁 서울역:서울녁 신혼여행:신혼녀행 집안일:집안닐 옛날이야기:옛날니야기 식용유:식용뉴',
  // A final closes before it moves to a word of its own (15).
  '맛없:맏없',
);

const IRREGULAR = table(
  // ㄷ becomes ㄹ, and ㅅ drops. 묻다 is irregular when it means "to ask".
  `듣다:들어요 걷다:걸어요 묻다:물어요 싣다:실어요 짓다:지어요 낫다:나아요 깨닫다:깨달아요 잇다:이어요
   알아듣다:알아들어요 붓다:부어요 젓다:저어요`,
  // ㅂ stays.
  '잡다:잡아요 좁다:좁아요 입다:입어요 갈아입다:갈아입어요 씹다:씹어요 뽑다:뽑아요 접다:접어요 집다:집어요',
  '뒤집다:뒤집어요 바로잡다:바로잡아요',
  // Honorifics.
  `계시다:계세요 드시다:드세요 주무시다:주무세요 잡수시다:잡수세요 돌아가시다:돌아가세요 말씀하다:말씀하세요
   안녕하다:안녕하세요 편찮다:편찮으세요`,
  // The past form tells the present state.
  '오래되다:오래됐어요 잘생기다:잘생겼어요 못생기다:못생겼어요',
  '이다:이에요 아니다:아니에요 돕다:도와요 푸르다:푸르러요 말다:마요 피다:피어요 비다:비어요 받아쓰다:받아써요',
  '따르다:따라요 치르다:치러요 그러다:그래요 곱다:고와요 뒤따르다:뒤따라요 잇따르다:잇따라요',
  // A short stem takes no vowel, so the long one stands in.
  '갖다:가져요 뵙다:봬요',
);

/** Words that share their spelling with an irregular one: 묻다 "to bury" and 말다 "to roll up". */
const REGULAR_HOMONYMS = ['to bury', 'to roll up'];

/** The 해요 form that the spelling suggests, taking ㅂ, 르 and a longer adjective's ㅎ to change, as most do. */
function conjugate(dictionaryForm: string, isAdjective: boolean): string {
  const bare = dictionaryForm.slice(0, -1);
  let conjugation: Conjugation = 'regular';
  if (finalOf(bare) === 'ㅂ') conjugation = 'ㅂ';
  if (finalOf(bare) === 'ㅎ' && isAdjective && !bare.endsWith('좋')) conjugation = 'ㅎ';
  if (bare.endsWith('르') && finalOf(bare.slice(0, -1)) === '') conjugation = '르';
  return `${stemOf(bare, conjugation, 'verb', true)?.infinitives[0]}요`;
}

describe('pronunciations', () => {
  const forms = entries.flatMap(({ ko, say, polite, sayPolite }) => [
    { written: ko, say, isDictionaryForm: polite !== undefined },
    ...(polite ? [{ written: polite, say: sayPolite, isDictionaryForm: false }] : []),
  ]);

  const respell = (written: string) =>
    [...RESPELLED].reduce((text, [part, respelled]) => text.replace(part, respelled), written);

  it('are given exactly where the rules change the spelling, and as the rules give them', () => {
    const wrong = forms.flatMap(({ written, say, isDictionaryForm }) => {
      const spoken = pronounce(respell(written), isDictionaryForm);
      return say === (spoken === written ? undefined : spoken) ? [] : [`${written} is ${spoken}, not ${say}`];
    });
    expect(wrong).toEqual([]);
  });

  it('need every listed exception', () => {
    const unused = [...RESPELLED.keys()].filter(
      (part) => !forms.some(({ written }) => written.includes(part)),
    );
    expect(unused).toEqual([]);
  });

  it.each([
    ['닭을', '달글'],
    ['값을', '갑쓸'],
    ['굳이', '구지'],
    ['밝히다', '발키다'],
    ['싫어도', '시러도'],
    ['협력', '혐녁'],
    ['칼날', '칼랄'],
    ['띄엄띄엄', '띠엄띠엄'],
    ['좋습니다', '조씀니다'],
    ['많습니다', '만씀니다'],
    ['읽고', '일꼬'],
    ['닭과', '닥꽈'],
    ['밟는', '밤는'],
    ['앉고', '안꼬'],
    ['여덟도', '여덜도'],
    ['값하고', '가파고'],
  ])('come from rules that read %s, which is in no deck, as %s', (written, spoken) => {
    expect(pronounce(written, false)).toBe(spoken);
  });
});

describe('polite forms', () => {
  const conjugated = entries.filter(({ polite }) => polite !== undefined);

  it('follow the rules, or are listed as irregular', () => {
    const wrong = conjugated.flatMap(({ ko, pos, polite, en: [meaning = ''] }) => {
      const irregular = REGULAR_HOMONYMS.includes(meaning) ? undefined : IRREGULAR.get(ko);
      const expected = irregular ?? conjugate(ko, pos === 'adjective');
      return polite === expected ? [] : [`${ko} gives ${expected}, not ${polite}`];
    });
    expect(wrong).toEqual([]);
  });

  it('each show a class, from which every other form follows', () => {
    expect(conjugated.filter((entry) => !conjugationOf(toWord(entry))).map(({ ko }) => ko)).toEqual([]);
  });

  it('need every listed exception', () => {
    expect([...IRREGULAR.keys()].filter((ko) => !conjugated.some((entry) => entry.ko === ko))).toEqual([]);
  });
});
