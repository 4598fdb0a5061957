import type { Localized } from '../language.ts';
import { at } from '../lists.ts';
import { finalOf, withLast } from './jamo.ts';

/** Where a particle stands in a stack: 친구 + 들 (suffix) + 에게 (case) + 만 (limit) + 은 (last) + 요. */
const SLOTS = ['suffix', 'case', 'limit', 'last', 'polite'] as const;

interface ParticleRule {
  readonly slot: (typeof SLOTS)[number];
  readonly name: Localized;
}

const rule = (slot: ParticleRule['slot'], fr: string, en: string): ParticleRule => ({
  slot,
  name: { fr, en },
});

/** Each is named by its pattern. In `은/는` the first follows a consonant; `(으)` and `(이)` follow one too. */
const particles = {
  '은/는': rule('last', 'thème', 'topic'),
  '이/가': rule('last', 'sujet', 'subject'),
  '을/를': rule('last', 'complément d’objet', 'object'),
  의: rule('last', '« de »', '“of”'),
  도: rule('last', '« aussi »', '“also”'),
  '(이)나': rule('last', '« ou », « pas moins de »', '“or”, “as many as”'),
  '(이)라도': rule('last', '« au moins », « même »', '“at least”, “even”'),
  '(이)든지': rule('last', '« n’importe »', '“any”'),
  에: rule('case', 'lieu, destination ou moment', 'place, destination or time'),
  에서: rule('case', 'lieu d’une action, ou origine', 'place of an action, or origin'),
  에게: rule('case', '« à » quelqu’un', '“to” someone'),
  한테: rule('case', '« à » quelqu’un, à l’oral', '“to” someone, in speech'),
  께: rule('case', '« à » quelqu’un, honorifique', '“to” someone, honorific'),
  에게서: rule('case', '« de la part de »', '“from” someone'),
  한테서: rule('case', '« de la part de », à l’oral', '“from” someone, in speech'),
  께서: rule('case', 'sujet honorifique', 'honorific subject'),
  에다가: rule('case', '« sur », « en plus de »', '“onto”, “on top of”'),
  '(으)로': rule('case', 'direction ou moyen', 'direction or means'),
  '(으)로서': rule('case', '« en tant que »', '“in the role of”'),
  '과/와': rule('case', '« et », « avec »', '“and”, “with”'),
  하고: rule('case', '« et », « avec », à l’oral', '“and”, “with”, in speech'),
  '(이)랑': rule('case', '« et », « avec », familier', '“and”, “with”, casual'),
  보다: rule('case', '« que », dans une comparaison', '“than”'),
  처럼: rule('case', '« comme »', '“like”'),
  같이: rule('case', '« tout comme »', '“just like”'),
  만큼: rule('case', '« autant que »', '“as much as”'),
  대로: rule('case', '« selon »', '“according to”'),
  부터: rule('limit', '« à partir de »', '“starting from”'),
  까지: rule('limit', '« jusqu’à »', '“until”, “as far as”'),
  만: rule('limit', '« seulement »', '“only”'),
  마다: rule('limit', '« chaque »', '“every”'),
  밖에: rule('limit', '« ne… que »', '“nothing but”'),
  뿐: rule('limit', '« rien que »', '“just”'),
  조차: rule('limit', '« pas même »', '“not even”'),
  들: rule('suffix', 'pluriel', 'plural'),
  님: rule('suffix', 'marque de respect', 'mark of respect'),
  쯤: rule('suffix', '« environ »', '“about”'),
  씩: rule('suffix', '« chacun », « à la fois »', '“each”, “at a time”'),
  짜리: rule('suffix', '« d’une valeur de »', '“worth”'),
  째: rule('suffix', 'rang ou durée', 'rank or duration'),
  끼리: rule('suffix', '« entre »', '“among”'),
  요: rule('polite', 'politesse', 'politeness'),
} as const;

export type Particle = keyof typeof particles;

export const PARTICLES: Readonly<Record<Particle, ParticleRule>> = particles;

/** Stacks that go against the order of slots. */
const ALSO_FOLLOWS: Partial<Record<Particle, readonly Particle[]>> = {
  님: ['들'],
  들: ['끼리'],
  에게: ['(으)로'],
  만: ['(으)로'],
  까지: ['만'],
  뿐: ['만'],
};

export function canFollow(previous: Particle, next: Particle): boolean {
  const { slot } = PARTICLES[previous];
  if (slot === 'case' && (next === '이/가' || next === '을/를')) return false;
  // 의사에요 is far more often a misspelt 의사예요 than 에 with 요.
  if (previous === '에' && (next === '요' || next === '의')) return false;
  return (
    SLOTS.indexOf(PARTICLES[next].slot) > SLOTS.indexOf(slot) || !!ALSO_FOLLOWS[previous]?.includes(next)
  );
}

/** The finals of 영, 일, 이… A number that ends in 0 ends in 십, 백, 천 or 만, which behave like 영. */
const DIGIT_FINALS = ['ㅇ', 'ㄹ', '', 'ㅁ', '', '', 'ㄱ', 'ㄹ', 'ㄹ', ''];
/** 엘, 엠, 엔 and 알. Every other letter's name ends in a vowel. */
const LETTER_FINALS: Readonly<Record<string, string>> = { L: 'ㄹ', M: 'ㅁ', N: 'ㄴ', R: 'ㄹ' };

function spokenFinalOf(text: string): string {
  const last = text.replace(/[\s)\]"'’”».!?]+$/, '').slice(-1);
  return DIGIT_FINALS[parseInt(last, 10)] ?? LETTER_FINALS[last.toUpperCase()] ?? finalOf(last);
}

/** Digits and Latin letters count as they are read: 2 and TV do, 3 and URL do not. */
export function endsInVowel(text: string): boolean {
  return spokenFinalOf(text) === '';
}

function shapeAfter(text: string, particle: Particle): string {
  const final = spokenFinalOf(text);
  const [afterConsonant = '', afterVowel = afterConsonant] = particle.split('/');
  if (final === '' || (final === 'ㄹ' && particle.startsWith('(으)'))) return afterVowel.replace(/\(.\)/, '');
  return afterConsonant.replace(/[()]/g, '');
}

const SUBJECTS: Readonly<Record<string, string>> = { 나: '내가', 저: '제가', 너: '네가', 누구: '누가' };
const PERSON = /^[나저너]$/;
const THING = /^([이그저]?거|뭐)$/;
const PLACE = /^([여거저]기|어디|혼자)$/;
const TAKES_L = /^([나저너뭐]|우리|저희|누구|[이그저]?거|[여거저]기|어디)$/;
const TAKES_N =
  /^([나저너때]|우리|저희|이제|[이그저]?거|[여거저]기)$|.(에|에서|에게|한테|까지|부터|보다|[기지때])$/;

function contractionsOf(text: string, particle: Particle): string[] {
  const fronted = withLast(text, { vowel: text === '나' ? 'ㅐ' : 'ㅔ' });
  if (particle === '은/는' && TAKES_N.test(text)) return [withLast(text, { final: 'ㄴ' })];
  if (particle === '을/를' && TAKES_L.test(text)) return [withLast(text, { final: 'ㄹ' })];
  if (particle === '(으)로' && THING.test(text)) return [`${withLast(text, { final: 'ㄹ' })}로`];
  if (particle === '에서' && PLACE.test(text)) return [`${text}서`];
  if (particle === '의' && PERSON.test(text)) return [fronted];
  if (particle === '에게' && PERSON.test(text)) return [`${fronted}게`];
  if (particle === '에다가') return [`${text}에다`];
  if (particle === '(이)든지') return [text + shapeAfter(text, particle).slice(0, -1)];
  if (particle === '요' && !endsInVowel(text)) return [`${text}이요`];
  return [];
}

/** Every standard spelling of a word with a particle, the usual one first: 저는, 전. */
export function spellingsWith(text: string, particle: Particle): string[] {
  if (particle === '이/가') {
    const subject = /^[이그저]?거$/.test(text) ? withLast(text, { vowel: 'ㅔ' }) : SUBJECTS[text];
    if (subject) return [subject];
  }
  return [text + shapeAfter(text, particle), ...contractionsOf(text, particle)];
}

/** A word with particles, in the shapes that it calls for: 책을, 서울로, 제가, 3은, 학교에서는. */
export function attach(text: string, ...stack: readonly Particle[]): string {
  return stack.reduce((sofar, particle) => at(spellingsWith(sofar, particle), 0), text);
}
