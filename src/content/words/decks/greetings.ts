import type { DeckEntry } from '../deck.ts';

export const greetings: DeckEntry = {
  id: 'greetings',
  name: { fr: 'Premiers mots', en: 'First words' },
  koreanName: '인사',
  words: [
    { id: 'zazuhj', ko: '네', pos: 'expression', fr: ['oui (poli)', 'd’accord', 'ouais'], en: ['yes (polite)', 'yeah', 'yep', 'okay', 'ok'], also: ['예'] },
    { id: 'hm9hqd', ko: '아니요', pos: 'expression', fr: ['non (poli)'], en: ['no (polite)', 'nope'], also: ['아뇨', '아니에요', '아닙니다'] },
    { id: 'tzkbuj', ko: '안녕', pos: 'expression', fr: ['salut (familier)', 'coucou', 'bonjour', 'bonsoir', 'au revoir', 'ciao', 'tchao'], en: ['hi (casual)', 'hello', 'hey', 'bye', 'goodbye', 'bye-bye'] },
    { id: 'rqgwqa', ko: '이름', pos: 'noun', fr: ['nom', 'prénom', 'noms'], en: ['name', 'first name', 'given name', 'names'], also: ['성함', '성명'] },
    { id: 'y98h6g', ko: '한국', pos: 'noun', fr: ['Corée', 'Corée du Sud'], en: ['Korea', 'South Korea'], also: ['대한민국'] },
    { id: 'yqd4ja', ko: '한글', pos: 'noun', fr: ['alphabet coréen', 'hangeul', 'hangul', 'hangoul', 'écriture coréenne'], en: ['Korean alphabet', 'Hangeul', 'Hangul', 'Korean script', 'Korean writing'] },
    { id: 'tx5kec', ko: '한국어', pos: 'noun', fr: ['coréen (langue)', 'langue coréenne'], en: ['Korean (language)', 'Korean language'], also: ['한국말'] },
    { id: 'x92rtd', ko: '주세요', pos: 'expression', fr: ['donnez-moi (poli)', 'donne-moi', 's’il vous plaît', 's’il te plaît', 'donnez-moi s’il vous plaît', 'je voudrais'], en: ['please give me', 'give me', 'give me please', 'please give', 'please'], also: ['주십시오'] },
    { id: 'fxqe3w', ko: '안녕하세요', pos: 'expression', fr: ['bonjour (poli)', 'bonsoir', 'salut'], en: ['hello (polite)', 'hi', 'good morning', 'good afternoon', 'good evening', 'good day'], also: ['안녕하십니까'] },
    { id: 'z4wmx4', ko: '고마워', pos: 'expression', fr: ['merci (familier)', 'je te remercie'], en: ['thanks (casual)', 'thank you'] },
    { id: 'xdghz7', ko: '감사합니다', pos: 'expression', fr: ['merci (poli)', 'je vous remercie', 'merci beaucoup', 'merci bien'], en: ['thank you (polite)', 'thanks', 'thank you very much'], also: ['고맙습니다', '고마워요', '감사해요'] },
    { id: 'nz6pv2', ko: '미안해', pos: 'expression', fr: ['désolé (familier)', 'désolée', 'pardon', 'je suis désolé', 'je suis désolée', 'excuse-moi', 'je m’excuse'], en: ['sorry (casual)', 'I’m sorry', 'I am sorry', 'my bad'], also: ['미안'] },
    { id: 'rp99uh', ko: '죄송합니다', pos: 'expression', fr: ['désolé (poli)', 'désolée', 'pardon', 'je suis désolé', 'je suis désolée', 'excusez-moi', 'pardonnez-moi', 'veuillez m’excuser', 'je m’excuse'], en: ['sorry (polite)', 'I’m sorry', 'I am sorry', 'I apologize', 'I apologise', 'my apologies', 'excuse me'], also: ['죄송해요', '미안합니다', '미안해요'] },
    { id: 'kg73ye', ko: '몰라요', pos: 'expression', fr: ['je ne sais pas', 'je sais pas', 'je ne connais pas', 'je l’ignore', 'aucune idée'], en: ['I don’t know', 'I do not know', 'don’t know', 'no idea', 'dunno'], also: ['모릅니다', '몰라', '모르겠어요', '모르겠습니다'] },
    { id: 'vqafqa', ko: '잘 자요', pos: 'expression', fr: ['bonne nuit', 'dors bien', 'dormez bien'], en: ['good night', 'goodnight', 'sleep well', 'sleep tight'], also: ['잘 자', '안녕히 주무세요'] },
    { id: 'mj9mtt', ko: '사랑해요', pos: 'expression', fr: ['je t’aime', 'je vous aime'], en: ['I love you', 'love you'], also: ['사랑해', '사랑합니다'] },
    { id: 'f6e5ct', ko: '여보세요', pos: 'expression', fr: ['allô (au téléphone)'], en: ['hello (on the phone)'] },
    // prettier-ignore
    { id: 'nhkfst', ko: '괜찮아요', pos: 'expression', fr: ['ce n’est pas grave', 'c’est pas grave', 'pas grave', 'ça va', 'ça va bien', 'je vais bien', 'tout va bien', 'c’est bon', 'ce n’est rien', 'pas de problème', 'pas de souci', 'non merci'], en: ['it’s okay', 'it’s ok', 'it is okay', 'that’s okay', 'that’s ok', 'it’s fine', 'that’s fine', 'it’s all right', 'it’s alright', 'I’m fine', 'I’m okay', 'I’m ok', 'okay', 'ok', 'no problem', 'no worries', 'no thanks'], also: ['괜찮아', '괜찮습니다'] },
    // prettier-ignore
    { id: 'c6jkzh', ko: '잠깐만요', pos: 'expression', fr: ['attendez un instant', 'instant', 'moment', 'attendez', 'attends', 'attendez un moment', 'attendez une minute', 'juste un instant', 'excusez-moi'], en: ['just a moment', 'one moment', 'moment', 'wait', 'wait a moment', 'wait a minute', 'wait a second', 'just a minute', 'just a second', 'hold on', 'hang on', 'excuse me'], also: ['잠시만요', '잠깐만', '잠시만'] },
    { id: 'd7zwdc', ko: '어서 오세요', pos: 'expression', fr: ['bienvenue (à un visiteur)', 'soyez le bienvenu', 'soyez la bienvenue', 'soyez les bienvenus', 'entrez'], en: ['welcome (to a visitor)', 'come in', 'come on in', 'please come in'], also: ['어서 오십시오', '어서 와요', '어서 와', '환영합니다', '환영해요'] },
    // prettier-ignore
    { id: 'vadn52', ko: '반갑습니다', pos: 'expression', fr: ['enchanté (salutation)', 'enchantée', 'ravi de vous rencontrer', 'ravie de vous rencontrer', 'ravi de vous voir', 'ravie de vous voir', 'ravi de faire votre connaissance', 'ravie de faire votre connaissance'], en: ['nice to meet you', 'pleased to meet you', 'glad to meet you', 'nice to see you', 'glad to see you', 'good to see you'], also: ['반가워요', '반가워', '만나서 반갑습니다', '만나서 반가워요', '처음 뵙겠습니다'] },
    { id: 'xzszpx', ko: '실례합니다', pos: 'expression', fr: ['excusez-moi (de déranger)', 'pardon', 'pardonnez-moi', 'excusez-moi de vous déranger', 'désolé de vous déranger'], en: ['excuse me (for interrupting)', 'pardon me', 'sorry to bother you'], also: ['실례하겠습니다', '실례해요'] },
    { id: 'mr6xvb', ko: '축하합니다', pos: 'expression', fr: ['félicitations', 'toutes mes félicitations', 'je vous félicite', 'bravo'], en: ['congratulations', 'congrats'], also: ['축하해요', '축하해', '축하드립니다', '축하드려요'] },
    { id: 'smvfnm', ko: '안녕히 가세요', pos: 'expression', fr: ['au revoir (à la personne qui part)', 'rentrez bien', 'bonne route'], en: ['goodbye (to someone leaving)', 'good bye', 'bye', 'go in peace'], also: ['안녕히 가십시오', '잘 가요', '잘 가'] },
    { id: 'kbxe72', ko: '안녕히 계세요', pos: 'expression', fr: ['au revoir (à la personne qui reste)'], en: ['goodbye (to someone staying)', 'good bye', 'bye', 'stay in peace'], also: ['안녕히 계십시오', '잘 있어요', '잘 있어'] },
  ],
};
