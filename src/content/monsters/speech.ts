import type { MonsterKey } from '../../rules/combat/monster.ts';
import type { Localized } from '../../rules/language.ts';

export interface Line extends Localized {
  readonly korean: string;
}

export interface Speech {
  readonly entrance: Line;
  /** One as each phase after the first begins. */
  readonly phases: readonly Line[];
  readonly heroWins: Line;
  readonly heroLoses: Line;
}

/** What each boss says. Model-written, in Korean that grows harder from land to land. */
export const SPEECHES: Readonly<Partial<Record<MonsterKey, Speech>>> = {
  centipede: {
    entrance: {
      korean: '누구세요? 여기는 우리 집이에요!',
      fr: 'Qui est là ? Ici, c’est chez moi !',
      en: 'Who’s there? This is my home!',
    },
    phases: [
      {
        korean: '저는 다리가 아주 많아요!',
        fr: 'J’ai vraiment beaucoup de pattes !',
        en: 'I have a great many legs!',
      },
      {
        korean: '아파요! 정말 화가 나요!',
        fr: 'Ça fait mal ! Je suis vraiment en colère !',
        en: 'That hurts! I’m really angry!',
      },
    ],
    heroWins: {
      korean: '제가 졌어요. 숲으로 가세요.',
      fr: 'J’ai perdu. Allez dans la forêt.',
      en: 'I’ve lost. Go on to the forest.',
    },
    heroLoses: {
      korean: '집에 가세요. 그리고 공부하세요!',
      fr: 'Rentrez chez vous. Et étudiez !',
      en: 'Go home. And study!',
    },
  },
  dokkaebi: {
    entrance: {
      korean: '심심해! 나하고 같이 놀자!',
      fr: 'Je m’ennuie ! Viens jouer avec moi !',
      en: 'I’m bored! Come and play with me!',
    },
    phases: [
      {
        korean: '금 나와라! 돈 나와라!',
        fr: 'Or, apparais ! Argent, apparais !',
        en: 'Gold, come out! Money, come out!',
      },
      {
        korean: '재미있다! 더 빨리 해 볼까?',
        fr: 'Qu’est-ce qu’on s’amuse ! On essaie plus vite ?',
        en: 'This is fun! Shall we try it faster?',
      },
    ],
    heroWins: {
      korean: '정말 잘한다! 이제 우리는 친구야.',
      fr: 'Bien joué ! Maintenant, on est amis.',
      en: 'You’re really good! We’re friends now.',
    },
    heroLoses: {
      korean: '내가 이겼다! 내일 또 놀자!',
      fr: 'J’ai gagné ! On rejoue demain !',
      en: 'I won! Let’s play again tomorrow!',
    },
  },
  gumiho: {
    entrance: {
      korean: '길을 잃었어요? 우리 집에서 쉬고 가세요.',
      fr: 'Vous avez perdu votre chemin ? Venez vous reposer chez moi.',
      en: 'Have you lost your way? Come and rest at my house.',
    },
    phases: [
      {
        korean: '제 꼬리를 봤어요? 그럼 집에 못 가요.',
        fr: 'Vous avez vu mes queues ? Alors vous ne rentrerez pas chez vous.',
        en: 'Did you see my tails? Then you can’t go home.',
      },
      {
        korean: '하루만 더 기다리면 사람이 될 수 있어요!',
        fr: 'Plus qu’un jour à attendre, et je pourrai devenir humaine !',
        en: 'If I wait just one more day, I can become human!',
      },
    ],
    heroWins: {
      korean: '저는 그냥 사람이 되고 싶었어요.',
      fr: 'Je voulais seulement devenir humaine.',
      en: 'I only wanted to become human.',
    },
    heroLoses: {
      korean: '사람의 말은 참 어렵지요? 더 배우고 오세요.',
      fr: 'Difficile, la langue des humains, n’est-ce pas ? Apprenez encore, puis revenez.',
      en: 'Human speech is hard, isn’t it? Learn some more and come back.',
    },
  },
  'dragon-king': {
    entrance: {
      korean: '병이 나서 약이 필요하다. 토끼는 어디에 있느냐?',
      fr: 'Je suis malade et il me faut un remède. Où est le lapin ?',
      en: 'I am ill and need medicine. Where is the rabbit?',
    },
    phases: [
      {
        korean: '너도 나를 속였구나! 파도야, 일어나라!',
        fr: 'Toi aussi, tu m’as trompé ! Vagues, levez-vous !',
        en: 'So you have tricked me too! Waves, arise!',
      },
      {
        korean: '이 바다에서 나를 이긴 사람은 아무도 없다!',
        fr: 'Dans cette mer, personne ne m’a jamais vaincu !',
        en: 'No one has ever beaten me in this sea!',
      },
    ],
    heroWins: {
      korean: '너와 싸우는 동안 병이 다 나았구나. 고맙다.',
      fr: 'À me battre contre toi, me voilà guéri. Merci.',
      en: 'While I was fighting you, my illness has gone. Thank you.',
    },
    heroLoses: {
      korean: '육지로 돌아가서 힘을 더 길러라.',
      fr: 'Retourne sur la terre ferme et prends des forces.',
      en: 'Go back to dry land and grow stronger.',
    },
  },
  bulgasari: {
    entrance: {
      korean: '배가 고프다. 그 칼이 참 맛있어 보이는구나.',
      fr: 'J’ai faim. Cette épée m’a l’air délicieuse.',
      en: 'I am hungry. That sword looks delicious.',
    },
    phases: [
      {
        korean: '먹으면 먹을수록 내 몸은 더 커진다!',
        fr: 'Plus je mange, plus je grandis !',
        en: 'The more I eat, the bigger I grow!',
      },
      {
        korean: '뜨겁다! 도대체 누가 불을 가져왔느냐?',
        fr: 'Ça brûle ! Qui donc a apporté du feu ?',
        en: 'It burns! Who on earth brought fire?',
      },
    ],
    heroWins: {
      korean: '처음에는 나도 밥으로 만든 작은 인형이었다.',
      fr: 'Au début, je n’étais qu’une figurine de riz.',
      en: 'In the beginning, I was only a little doll made of rice.',
    },
    heroLoses: {
      korean: '아무리 때려도 나를 죽일 수는 없다.',
      fr: 'Tu auras beau frapper, tu ne pourras pas me tuer.',
      en: 'However hard you strike, you cannot kill me.',
    },
  },
  imugi: {
    entrance: {
      korean: '용이 되려고 천 년을 기다렸다. 방해하지 마라.',
      fr: 'J’ai attendu mille ans pour devenir dragon. Ne te mets pas en travers.',
      en: 'I have waited a thousand years to become a dragon. Stay out of my way.',
    },
    phases: [
      {
        korean: '태풍을 일으켜서라도 하늘에 오르고 말겠다!',
        fr: 'Je monterai au ciel, dussé-je déchaîner un typhon !',
        en: 'I will reach the sky, even if I must raise a typhoon!',
      },
      {
        korean: '여기서 포기하면 또 천 년을 기다려야 한다!',
        fr: 'Si je renonce maintenant, il me faudra attendre mille ans de plus !',
        en: 'If I give up now, I must wait another thousand years!',
      },
    ],
    heroWins: {
      korean: '나를 용이라고 불러 준 사람은 네가 처음이다.',
      fr: 'Personne avant toi ne m’avait appelé dragon.',
      en: 'You are the first who has ever called me a dragon.',
    },
    heroLoses: {
      korean: '내가 견딘 세월에 비하면 네 노력은 아직 부족하다.',
      fr: 'À côté des siècles que j’ai endurés, tes efforts sont encore bien peu.',
      en: 'Beside the ages that I have endured, your effort still falls short.',
    },
  },
};
