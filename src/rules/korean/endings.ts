import type { Localized } from '../language.ts';
import type { Particle } from './particles.ts';

/** What an ending is added to. `existence` is 있다, 없다 and their compounds; `copula` is 이다 and 아니다. */
export type StemKind = 'verb' | 'adjective' | 'existence' | 'copula' | 'past' | 'future';

/**
 * How an ending is written after each kind of stem that takes it: as after 먹, with `|` between variants.
 * `action` stands for any stem of something that one can decide to do.
 */
type Spellings = Partial<Record<StemKind | 'action', string>>;

/** An ending or a particle, as a learner is told of it. */
export interface Label {
  readonly pattern: string;
  readonly name: Localized;
}

export interface EndingRule extends Label {
  readonly spellings: Spellings;
  /** The particles that may follow. After `noun`, any may, and so may the copula. */
  readonly takes?: readonly Particle[] | 'noun';
  /** Seldom met, so another reading of the same word is likelier. */
  readonly rare?: true;
}

export interface ExtensionRule extends Label {
  readonly spellings: Spellings;
  /** The kind of the longer stem. Absent, it stays the same. */
  readonly gives?: StemKind;
}

const action = (text: string): Spellings => ({ action: text });
const lexical = (text: string): Spellings => ({ verb: text, adjective: text, existence: text });
const untensed = (text: string): Spellings => ({ ...lexical(text), copula: text });
const orPast = (text: string): Spellings => ({ ...untensed(text), past: text });
const any = (text: string): Spellings => ({ ...orPast(text), future: text });
/** 가는데, 있는데 and 갔는데, but 좋은데 and 학생인데. */
const byKind = (rest: string): Spellings => ({
  ...any(`는${rest}`),
  adjective: `은${rest}`,
  copula: `은${rest}`,
});
/** 간다고, but 좋다고 and 학생이라고. */
const quoting = (text: string, copula: string): Spellings => ({ ...any(text), verb: `는${text}`, copula });

function rule(
  pattern: string,
  fr: string,
  en: string,
  spellings: Spellings,
): Label & { spellings: Spellings } {
  return { pattern, name: { fr, en }, spellings };
}

const YO: readonly Particle[] = ['요'];
const FOCUS: readonly Particle[] = ['은/는', '도', '만', '요'];
const rare = true;

/** Tenses, the honorific and auxiliary verbs: each makes a longer stem, which still needs an ending. */
// prettier-ignore
const extensions = {
  honorific: rule('-(으)시-', 'honorifique', 'honorific', untensed('으시')),
  past: { ...rule('-았/었-', 'passé', 'past', untensed('었')), gives: 'past' },
  remotePast: { ...rule('-았/었었-', 'passé révolu', 'remote past', untensed('었었')), gives: 'past' },
  will: { ...rule('-겠-', 'intention ou supposition', 'intention or guess', orPast('겠')), gives: 'future' },
  future: { ...rule('-(으)ㄹ 거예요', 'futur', 'future', orPast('을 거|을 것')), gives: 'copula' },
  resolve: { ...rule('-아/어야겠-', '« il va falloir »', '“had better”', untensed('어야겠')), gives: 'future' },
  not: rule('-지 않다', 'négation', 'negative', lexical('지 않')),
  cannot: { ...rule('-지 못하다', '« ne pas pouvoir »', '“cannot”', action('지 못하')), gives: 'verb' },
  doNot: { ...rule('-지 말다', 'interdiction', '“do not”', action('지 말')), gives: 'verb' },
  want: { ...rule('-고 싶다', '« vouloir »', '“want to”', action('고 싶')), gives: 'adjective' },
  progressive: { ...rule('-고 있다', '« être en train de »', 'action in progress', { verb: '고 있' }), gives: 'existence' },
  state: { ...rule('-아/어 있다', 'état qui dure', 'lasting state', { verb: '어 있|어있' }), gives: 'existence' },
  can: { ...rule('-(으)ㄹ 수 있다', '« pouvoir »', '“can”', untensed('을 수 있')), gives: 'existence' },
  unable: { ...rule('-(으)ㄹ 수 없다', 'impossibilité', '“be unable to”', untensed('을 수 없')), gives: 'existence' },
  must: { ...rule('-아/어야 하다', '« devoir »', '“must”', untensed('어야 하|어야 되')), gives: 'verb' },
  may: { ...rule('-아/어도 되다', 'permission', '“may”', untensed('어도 되')), gives: 'verb' },
  favour: { ...rule('-아/어 주다', 'service rendu', 'doing a favour', action('어 주|어주')), gives: 'verb' },
  humbleFavour: { ...rule('-아/어 드리다', 'service rendu avec respect', 'doing a favour, humbly', action('어 드리|어드리')), gives: 'verb' },
  try: { ...rule('-아/어 보다', '« essayer de »', '“try”', action('어 보|어보')), gives: 'verb' },
  finish: { ...rule('-아/어 버리다', 'action menée à bout', 'over and done with', action('어 버리|어버리')), gives: 'verb' },
  ready: { ...rule('-아/어 놓다', 'action faite d’avance', 'done in advance', action('어 놓|어놓|어 두|어두')), gives: 'verb' },
  become: { ...rule('-아/어지다', '« devenir », ou passif', '“become”, or passive', lexical('어지')), gives: 'verb' },
  feel: { ...rule('-아/어하다', 'sentiment d’autrui', 'someone else’s feeling', { adjective: '어하', existence: '어하' }), gives: 'verb' },
} as const satisfies Record<string, ExtensionRule>;

// prettier-ignore
const endings = {
  // Those that end a sentence.
  dictionary: rule('-다', 'forme du dictionnaire', 'dictionary form', untensed('다')),
  request: rule('-(으)세요', 'demande polie, ou présent honorifique', 'polite request, or honorific present', action('으세요')),
  polite: rule('-아/어요', 'style poli', 'polite style', any('어요')),
  formal: rule('-(스)ㅂ니다', 'style formel', 'formal style', any('습니다')),
  formalQuestion: rule('-(스)ㅂ니까', 'question formelle', 'formal question', any('습니까')),
  formalRequest: rule('-(으)십시오', 'demande formelle', 'formal request', action('으십시오')),
  letUs: rule('-(으)ㅂ시다', 'proposition (« faisons »)', '“let’s”', action('읍시다')),
  casual: rule('-아/어', 'style familier', 'casual style', any('어')),
  plain: rule('-(느)ㄴ다', 'style neutre de l’écrit', 'plain style', quoting('다', '다')),
  casualQuestion: { ...rule('-니, -냐', 'question familière', 'casual question', any('니|냐')), rare },
  casualLetUs: rule('-자', 'proposition familière', 'casual “let’s”', action('자')),
  command: { ...rule('-아/어라', 'ordre familier', 'casual command', action('어라|거라')), rare },
  shallWe: rule('-(으)ㄹ까요', 'suggestion ou question qu’on se pose', '“shall we?” or “I wonder”', orPast('을까요')),
  promise: rule('-(으)ㄹ게요', 'promesse', 'promise', action('을게요')),
  wish: rule('-(으)ㄹ래요', 'envie ou invitation', 'wish or invitation', action('을래요')),
  agreement: rule('-지요', '« n’est-ce pas ? »', '“isn’t it?”', any('지요|죠')),
  surprise: rule('-네요', 'surprise', 'surprise', any('네요')),
  realisation: rule('-(는)군요', 'prise de conscience', 'realisation', { ...any('군요'), verb: '는군요' }),
  casualRealisation: rule('-(는)구나', 'prise de conscience familière', 'casual realisation', { ...any('구나'), verb: '는구나' }),
  softQuestion: rule('-나요, -(으)ㄴ가요', 'question adoucie', 'gentle question', { ...any('나요|는가요'), adjective: '은가요|나요', copula: '은가요' }),
  reminder: rule('-잖아요', '« vous savez bien »', '“as you know”', any('잖아요')),
  explanation: rule('-거든요', '« c’est que »', '“you see”', any('거든요')),
  ought: rule('-아/어야지요', '« il faut bien »', '“really should”', orPast('어야지요|어야죠')),
  recollection: { ...rule('-더라고요', 'constat vécu', 'something witnessed', any('더라고요|더군요')), rare },
  hearsay: rule('-(느)ㄴ대요', '« il paraît que »', '“they say”', quoting('대요', '래요')),
  hearsayRequest: { ...rule('-(으)래요', 'demande rapportée', 'reported request', action('으래요')), rare },

  // Those that link clauses.
  infinitive: { ...rule('-아/어', 'forme de liaison', 'linking form', lexical('어')), takes: ['만'] },
  and: { ...rule('-고', '« et »', '“and”', any('고')), takes: FOCUS },
  but: { ...rule('-지만', '« mais »', '“but”', any('지만')), takes: YO },
  so: { ...rule('-아/어서', '« donc » ou « puis »', '“so” or “and then”', { ...lexical('어서'), copula: '어서|라서' }), takes: [...FOCUS, '부터'] },
  rather: rule('-(이)라', '« non pas…, mais », ou cause', '“not… but”, or reason', { copula: '라' }),
  because: { ...rule('-(으)니까', '« puisque »', '“since”', any('으니까')), takes: YO },
  as: { ...rule('-(으)니', '« comme »', '“as”', any('으니')), rare },
  if: { ...rule('-(으)면', '« si » ou « quand »', '“if” or “when”', any('으면')), takes: YO },
  while: { ...rule('-(으)면서', '« tout en »', '“while”', orPast('으면서')), takes: ['도', '부터', '요'] },
  purpose: { ...rule('-(으)러', 'but d’un déplacement', 'purpose of going', action('으러')), takes: YO },
  intention: { ...rule('-(으)려고', '« dans l’intention de »', '“intending to”', action('으려고')), takes: ['도', '요'] },
  ifIntending: rule('-(으)려면', '« si l’on veut »', '“if you want to”', action('으려면')),
  background: { ...rule('-는데, -(으)ㄴ데', 'contexte ou contraste', 'background or contrast', byKind('데')), takes: ['도', '요'] },
  whether: { ...rule('-는지, -(으)ㄴ지', 'question indirecte', 'indirect question', byKind('지')), takes: [...FOCUS, '을/를', '이/가'] },
  whetherWill: { ...rule('-(으)ㄹ지', 'question indirecte au futur', 'indirect question about the future', orPast('을지')), takes: FOCUS },
  or: rule('-거나', '« ou »', '“or”', orPast('거나')),
  either: { ...rule('-든지', '« peu importe »', '“no matter”', orPast('든지|든')), rare },
  evenIf: { ...rule('-아/어도', '« même si »', '“even if”', { ...orPast('어도'), copula: '어도|라도' }), takes: YO },
  onlyIf: { ...rule('-아/어야', 'condition nécessaire', 'necessary condition', orPast('어야')), takes: ['만'] },
  interruption: { ...rule('-다가', 'action interrompue', 'interrupted action', { ...lexical('다가'), past: '다가' }), takes: ['은/는', '도'] },
  carrying: { ...rule('-아/어다', '« puis », en emportant la chose', '“and then”, taking the thing along', { verb: '어다|어다가' }), rare },
  asSoonAs: rule('-자마자', '« dès que »', '“as soon as”', action('자마자')),
  soThat: rule('-도록', '« de sorte que »', '“so that”', lexical('도록')),
  theMore: rule('-(으)ㄹ수록', '« plus…, plus… »', '“the more…”', untensed('을수록')),
  writtenAnd: { ...rule('-(으)며', '« et », à l’écrit', '“and”, in writing', any('으며')), rare },
  adverb: { ...rule('-게', 'adverbe ou résultat', 'adverb or result', lexical('게')), takes: FOCUS },
  beforeNegation: { ...rule('-지', 'forme qui précède une négation', 'form before a negative', untensed('지')), takes: ['은/는', '도', '을/를'] },
  quotation: { ...rule('-(느)ㄴ다고', 'discours rapporté', 'reported speech', quoting('다고', '라고')), takes: FOCUS },
  quotedQuestion: { ...rule('-냐고', 'question rapportée', 'reported question', any('냐고')), takes: YO },
  quotedRequest: { ...rule('-(으)라고', 'ordre rapporté', 'reported command', action('으라고')), takes: YO },
  quotedLetUs: { ...rule('-자고', 'proposition rapportée', 'reported suggestion', action('자고')), takes: YO, rare },
  supposing: rule('-(느)ㄴ다면', '« à supposer que »', '“supposing”', quoting('다면', '라면')),

  // Those that describe a noun, or make one.
  modifier: rule('-는, -(으)ㄴ', 'forme devant un nom, au présent', 'form before a noun, present', { ...untensed('는'), adjective: '은', copula: '은' }),
  pastModifier: rule('-(으)ㄴ', 'forme devant un nom, au passé', 'form before a noun, past', { verb: '은' }),
  futureModifier: rule('-(으)ㄹ', 'forme en -(으)ㄹ, devant un nom', '-(으)ㄹ form, before a noun', orPast('을')),
  recalledModifier: rule('-던', 'forme devant un nom, à l’imparfait', 'form before a noun, “used to”', orPast('던')),
  intendingModifier: rule('-(으)려는', 'intention, devant un nom', 'intention, before a noun', action('으려는')),
  quotedModifier: rule('-(느)ㄴ다는', 'citation devant un nom', 'quotation before a noun', quoting('다는', '라는')),
  gerund: { ...rule('-기', 'nom d’action', '“-ing” noun', orPast('기')), takes: 'noun' },
  nominal: { ...rule('-(으)ㅁ', 'forme nominale', 'noun form', any('음')), takes: 'noun', rare },
} as const satisfies Record<string, EndingRule>;

export type Extension = keyof typeof extensions;
export type Ending = keyof typeof endings;

export const EXTENSIONS: Readonly<Record<Extension, ExtensionRule>> = extensions;
export const ENDINGS: Readonly<Record<Ending, EndingRule>> = endings;
