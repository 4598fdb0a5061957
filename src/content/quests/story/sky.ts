import { line } from '../line.ts';
import { give, hunt, pick } from '../puzzles.ts';
import { named, thing, WARES } from '../things.ts';
import { type Chapter, some, step } from './chapter.ts';

const DRAGON = thing('용', 'dragon', 'dragon', 'dragon');
const WORDS = [
  thing('뱀', 'snake', 'serpent', 'snake'),
  thing('친구', 'people-hugging', 'ami', 'friend'),
  DRAGON,
  thing('태풍', 'cyclone', 'typhon', 'typhoon'),
];

// prettier-ignore
export const SKY: Chapter = {
  land: 'sky',
  title: line('마지막 한 마디', 'Le dernier mot', 'The Last Word'),
  steps: [
    step('dumplings', 'grandmother', give(some(WARES, '만두 귤 녹차 사탕 꽃 우산'), [named(WARES, '만두'), 7], [named(WARES, '우산'), 1]), {
      request: [
        line('해마다 오는 태풍이 누구인지 이제 알겠어요.', 'Je sais maintenant qui est ce typhon qui revient chaque année.', 'Now I know who the typhoon is that comes every year.'),
        line('그 친구가 좋아하던 만두를 가져가고 싶어요.', 'Je voudrais lui apporter les raviolis qu’il aimait.', 'I’d like to take him the dumplings he used to love.'),
        line('칠십 년을 못 만났으니까 십 년에 한 개씩 싸 주세요.', 'Voilà soixante-dix ans que je ne l’ai pas vu : emballez-en un par dizaine d’années.', 'I haven’t seen him for seventy years, so pack one for every ten.'),
        line('비를 맞지 않게 쓸 것도 하나 필요해요.', 'Il me faut aussi de quoi m’abriter de la pluie.', 'I also need something to keep the rain off.'),
      ],
      thanks: [line('준비는 끝났어요. 그런데 하늘에는 어떻게 가지요?', 'Tout est prêt. Mais comment va-t-on au ciel ?', 'We’re ready. But how does one get to the sky?')],
    }),
    step('kite', 'child', hunt('kite'), {
      request: [
        line('제가 설날에 잃어버린 장난감을 타고 가세요!', 'Montez sur le jouet que j’ai perdu au Nouvel An !', 'Ride the toy that I lost at New Year!'),
        line('줄이 끊어져서 날아갔는데, 지금은 괴물이 됐어요.', 'Son fil a cassé, il s’est envolé, et c’est devenu un monstre.', 'Its string broke and it flew off, and now it’s a monster.'),
        line('날개는 없지만 바람만 불면 어디든지 가요.', 'Il n’a pas d’ailes, mais il va partout pourvu qu’il y ait du vent.', 'It has no wings, but it goes anywhere as long as there’s wind.'),
      ],
      thanks: [
        line('할머니, 꼭 잡으세요!', 'Grand-mère, tenez-vous bien !', 'Hold on tight, Grandma!'),
        line('줄은 마을 사람들이 다 같이 잡고 있을게요.', 'Tout le village tiendra le fil.', 'The whole village will hold the string.'),
      ],
    }),
    step('thunder-drum', 'grandmother', hunt('thunder-drum'), {
      request: [
        line('아무리 불러도 제 목소리가 친구에게 안 들려요.', 'J’ai beau l’appeler, il n’entend pas ma voix.', 'However much I call, he can’t hear my voice.'),
        line('구름 때문도 아니고, 까마귀 때문도 아니에요.', 'Ce n’est la faute ni du nuage, ni du corbeau.', 'It isn’t because of the cloud, or the crow.'),
        line('번개가 칠 때마다 시끄럽게 울리는 악기를 멈춰 주세요.', 'Faites taire cet instrument qui gronde à chaque éclair.', 'Silence that instrument that booms at every flash of lightning.'),
      ],
      thanks: [
        line('조용해졌네요. 태풍의 눈 속에 들어왔나 봐요.', 'Quel calme. Nous devons être dans l’œil du typhon.', 'How quiet it is. We must be in the eye of the typhoon.'),
        line('누가 제 일기를 한 글자씩 읽는 소리가 들려요.', 'J’entends quelqu’un lire mon journal, lettre à lettre.', 'I can hear someone reading my diary, letter by letter.'),
      ],
    }),
    step('imugi', 'grandmother', hunt('imugi'), {
      request: [
        line('너무 오래 슬퍼해서 저를 알아보지 못해요.', 'Il est triste depuis si longtemps qu’il ne me reconnaît pas.', 'He has grieved for so long that he doesn’t know me.'),
        line('제 말을 들을 수 있도록 바람을 멈춰 주세요.', 'Faites tomber le vent, pour qu’il puisse m’entendre.', 'Stop the wind, so that he can hear me.'),
        line('천 년을 기다린 제 친구를 다치게 하지는 마세요.', 'Mais ne blessez pas mon ami, qui a attendu mille ans.', 'But don’t hurt my friend, who waited a thousand years.'),
      ],
      thanks: [line('마지막 종이는 비어 있었는데, 누가 글을 써 놓았네요.', 'La dernière page était blanche, mais quelqu’un y a écrit.', 'The last page was blank, but someone has written on it.')],
      page: [
        line('네가 가르쳐 준 한글로 쓴다.', 'J’écris avec le hangeul que tu m’as appris.', 'I am writing in the Hangeul that you taught me.'),
        line('나는 화가 난 적이 없다.', 'Je n’ai jamais été en colère.', 'I was never angry.'),
        line('네가 아직도 혼자일까 봐 해마다 보러 갔다.', 'Je venais chaque année, de peur que tu sois encore seule.', 'I came every year, for fear that you were still alone.'),
        line('이제 친구가 많아 보여서 기쁘다.', 'Je suis heureux de te voir tant d’amis.', 'I am glad to see that you have so many friends now.'),
      ],
    }),
    step('word', 'grandmother', pick(['word', DRAGON, WORDS]), {
      request: [
        line('보세요, 친구가 다시 올라가고 있어요!', 'Regardez, il s’élève de nouveau !', 'Look, he’s rising again!'),
        line('눈물이 나서 목소리가 안 나와요.', 'Les larmes me coupent la voix.', 'I’m crying too much to speak.'),
        line('제가 칠십 년 전에 했어야 하는 말을 같이 해 주세요.', 'Dites avec moi le mot que j’aurais dû dire il y a soixante-dix ans.', 'Say with me the word that I should have said seventy years ago.'),
      ],
      thanks: [
        line('용이다! 용이다!', 'Un dragon ! Un dragon !', 'A dragon! A dragon!'),
        line('잘 가, 내 친구. 만두는 가면서 먹어.', 'Bon voyage, mon ami. Tu mangeras les raviolis en route.', 'Goodbye, my friend. Eat the dumplings on the way.'),
        line('말 한 마디에 이렇게 큰 힘이 있네요.', 'Quelle force il y a dans un seul mot.', 'What power there is in a single word.'),
        line('그러니까 앞으로도 하나씩 배워 나가세요.', 'Alors continuez à les apprendre, un par un.', 'So keep on learning them, one by one.'),
      ],
    }),
  ],
};
