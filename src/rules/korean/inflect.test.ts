import { describe, expect, it } from 'vitest';
import { conjugationOf, type Form, inflect, type Inflectable, withCopula } from './inflect.ts';

const verb = (korean: string, polite: string): Inflectable => ({ korean, polite, partOfSpeech: 'verb' });
const adjective = (korean: string, polite: string): Inflectable => ({
  korean,
  polite,
  partOfSpeech: 'adjective',
});

const GO = verb('가다', '가요');
const EAT = verb('먹다', '먹어요');
const LIVE = verb('살다', '살아요');
const GOOD = adjective('좋다', '좋아요');
const EXIST = adjective('있다', '있어요');
const NOT_BE = adjective('아니다', '아니에요');
const DINE = verb('드시다', '드세요');

const formOf = (text: string): Form => text.split(' ') as Form;

describe('inflect', () => {
  const COLUMNS = [
    'past polite',
    'formal',
    'honorific polite',
    'if',
    'because',
    'modifier',
    'futureModifier',
    'so',
    'surprise',
    'plain',
    'nominal',
  ];

  it.each([
    [GO, '갔어요 갑니다 가세요 가면 가니까 가는 갈 가서 가네요 간다 감'],
    [EAT, '먹었어요 먹습니다 먹으세요 먹으면 먹으니까 먹는 먹을 먹어서 먹네요 먹는다 먹음'],
    [verb('하다', '해요'), '했어요 합니다 하세요 하면 하니까 하는 할 해서 하네요 한다 함'],
    [verb('오다', '와요'), '왔어요 옵니다 오세요 오면 오니까 오는 올 와서 오네요 온다 옴'],
    [verb('쉬다', '쉬어요'), '쉬었어요 쉽니다 쉬세요 쉬면 쉬니까 쉬는 쉴 쉬어서 쉬네요 쉰다 쉼'],
    [
      verb('마시다', '마셔요'),
      '마셨어요 마십니다 마시세요 마시면 마시니까 마시는 마실 마셔서 마시네요 마신다 마심',
    ],
    [LIVE, '살았어요 삽니다 사세요 살면 사니까 사는 살 살아서 사네요 산다 삶'],
    [adjective('멀다', '멀어요'), '멀었어요 멉니다 머세요 멀면 머니까 먼 멀 멀어서 머네요 멀다 멂'],
    [
      verb('듣다', '들어요'),
      '들었어요 듣습니다 들으세요 들으면 들으니까 듣는 들을 들어서 듣네요 듣는다 들음',
    ],
    [
      verb('묻다', '묻어요'),
      '묻었어요 묻습니다 묻으세요 묻으면 묻으니까 묻는 묻을 묻어서 묻네요 묻는다 묻음',
    ],
    [
      adjective('춥다', '추워요'),
      '추웠어요 춥습니다 추우세요 추우면 추우니까 추운 추울 추워서 춥네요 춥다 추움',
    ],
    [
      verb('돕다', '도와요'),
      '도왔어요 돕습니다 도우세요 도우면 도우니까 돕는 도울 도와서 돕네요 돕는다 도움',
    ],
    [
      verb('입다', '입어요'),
      '입었어요 입습니다 입으세요 입으면 입으니까 입는 입을 입어서 입네요 입는다 입음',
    ],
    [
      verb('짓다', '지어요'),
      '지었어요 짓습니다 지으세요 지으면 지으니까 짓는 지을 지어서 짓네요 짓는다 지음',
    ],
    [
      adjective('하얗다', '하얘요'),
      '하얬어요 하얗습니다 하야세요 하야면 하야니까 하얀 하얄 하얘서 하야네요 하얗다 하얌',
    ],
    [
      adjective('그렇다', '그래요'),
      '그랬어요 그렇습니다 그러세요 그러면 그러니까 그런 그럴 그래서 그러네요 그렇다 그럼',
    ],
    [GOOD, '좋았어요 좋습니다 좋으세요 좋으면 좋으니까 좋은 좋을 좋아서 좋네요 좋다 좋음'],
    [
      verb('모르다', '몰라요'),
      '몰랐어요 모릅니다 모르세요 모르면 모르니까 모르는 모를 몰라서 모르네요 모른다 모름',
    ],
    [
      verb('따르다', '따라요'),
      '따랐어요 따릅니다 따르세요 따르면 따르니까 따르는 따를 따라서 따르네요 따른다 따름',
    ],
    [
      adjective('푸르다', '푸르러요'),
      '푸르렀어요 푸릅니다 푸르세요 푸르면 푸르니까 푸른 푸를 푸르러서 푸르네요 푸르다 푸름',
    ],
    [
      adjective('바쁘다', '바빠요'),
      '바빴어요 바쁩니다 바쁘세요 바쁘면 바쁘니까 바쁜 바쁠 바빠서 바쁘네요 바쁘다 바쁨',
    ],
    [
      verb('갖다', '가져요'),
      '가졌어요 갖습니다 가지세요 가지면 가지니까 갖는 가질 가져서 갖네요 갖는다 가짐',
    ],
    [verb('말다', '마요'), '말았어요 맙니다 마세요 말면 마니까 마는 말 말아서 마네요 만다 맒'],
    [DINE, '드셨어요 드십니다 드세요 드시면 드시니까 드시는 드실 드셔서 드시네요 드신다 드심'],
    [EXIST, '있었어요 있습니다 있으세요 있으면 있으니까 있는 있을 있어서 있네요 있다 있음'],
    [NOT_BE, '아니었어요 아닙니다 아니세요 아니면 아니니까 아닌 아닐 아니어서 아니네요 아니다 아님'],
  ])('conjugates $korean', (word, expected) => {
    expect(COLUMNS.map((form) => inflect(word, formOf(form))[0]).join(' ')).toBe(expected);
  });

  it.each([
    [verb('보다', '봐요'), 'polite', '봐요|보아요'],
    [verb('되다', '돼요'), 'past polite', '됐어요|되었어요'],
    [verb('피다', '피어요'), 'polite', '피어요|펴요'],
    [verb('오다', '와요'), 'polite', '와요'],
    [verb('서다', '서요'), 'polite', '서요'],
    [verb('푸다', '퍼요'), 'past polite', '펐어요'],
    [verb('그러다', '그래요'), 'past polite', '그랬어요'],
    [adjective('둥그렇다', '둥그레요'), 'so', '둥그레서'],
    [adjective('편찮다', '편찮으세요'), 'honorific formal', '편찮으십니다'],
    [verb('잘생기다', '잘생겼어요'), 'pastModifier', '잘생긴'],
    [DINE, 'formalRequest', '드십시오'],
    [LIVE, 'formalRequest', '사십시오'],
    [LIVE, 'letUs', '삽시다'],
    [LIVE, 'ifIntending', '살려면'],
    [LIVE, 'future formal', '살 겁니다|살 것입니다'],
    [EAT, 'future polite', '먹을 거예요|먹을 것이에요'],
    [EAT, 'future casual', '먹을 거야|먹을 것이야'],
    [EAT, 'shallWe casual', '먹을까'],
    [EAT, 'want past polite', '먹고 싶었어요'],
    [EAT, 'doNot request', '먹지 마세요'],
    [EAT, 'doNot casual', '먹지 마|먹지 말아'],
    [EAT, 'try request', '먹어 보세요|먹어보세요'],
    [EAT, 'hearsay', '먹는대요'],
    [GO, 'honorific past formalQuestion', '가셨습니까|가시었습니까'],
    [GO, 'past will polite', '갔겠어요'],
    [GO, 'past background', '갔는데'],
    [GO, 'not modifier', '가지 않는'],
    [GOOD, 'not modifier', '좋지 않은'],
    [GOOD, 'background', '좋은데'],
    [GOOD, 'become past polite', '좋아졌어요|좋아지었어요'],
    [EXIST, 'background', '있는데'],
    [NOT_BE, 'quotation', '아니라고'],
  ])('writes every spelling of $korean, the usual one first (%#)', (word, form, expected) => {
    expect(inflect(word, formOf(form)).join('|')).toBe(expected);
  });

  it.each([
    [GOOD, 'letUs'],
    [GOOD, 'progressive polite'],
    [DINE, 'promise'],
    [GO, 'past so'],
    [GO, 'past request'],
    [GO, 'past'],
    [GO, 'polite past'],
    [{ korean: '바다', partOfSpeech: 'noun', polite: null }, 'polite'],
  ])('gives nothing for a form that $korean lacks (%#)', (word, form) => {
    expect(inflect(word, formOf(form))).toEqual([]);
  });
});

describe('withCopula', () => {
  it.each([
    ['학생', 'polite', '학생이에요'],
    ['의사', 'polite', '의사예요'],
    ['학생', 'past polite', '학생이었어요'],
    ['의사', 'past polite', '의사였어요|의사이었어요'],
    ['의사', 'formal', '의사입니다'],
    ['학생', 'casual', '학생이야'],
    ['의사', 'but', '의사지만|의사이지만'],
    ['의사', 'honorific polite', '의사세요|의사셔요|의사이세요|의사이셔요'],
    ['의사', 'background', '의사인데'],
    ['뭐', 'background', '뭔데|뭐인데'],
    ['3', 'polite', '3이에요'],
  ])('makes %s, %s, into %s', (noun, form, expected) => {
    expect(withCopula(noun, formOf(form)).join('|')).toBe(expected);
  });
});

describe('conjugationOf', () => {
  it('tells homonyms apart by their polite form', () => {
    expect([verb('묻다', '물어요'), verb('묻다', '묻어요')].map(conjugationOf)).toEqual(['ㄷ', 'regular']);
  });

  it.each([verb('먹다', '먹아요'), verb('되다', '되요'), verb('오다', '오아요'), verb('돕다', '도워요')])(
    'finds no class for $polite',
    (word) => {
      expect(conjugationOf(word)).toBeNull();
    },
  );
});
