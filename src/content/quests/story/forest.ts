import { line } from '../line.ts';
import { clock, give, hunt } from '../puzzles.ts';
import { named, WARES } from '../things.ts';
import { type Chapter, some, step } from './chapter.ts';

// prettier-ignore
export const FOREST: Chapter = {
  land: 'forest',
  title: line('밤의 숲', 'La forêt, la nuit', 'The Forest at Night'),
  steps: [
    step('boar', 'farmer', hunt('boar'), {
      request: [
        line('저도 종이를 봤어요. 숲으로 날아갔어요.', 'Moi aussi, j’ai vu une page. Elle s’est envolée vers la forêt.', 'I saw a page too. It flew off to the forest.'),
        line('그런데 먼저 저를 좀 도와주세요.', 'Mais d’abord, donnez-moi un coup de main.', 'But first, give me a hand.'),
        line('큰 돼지가 우리 고구마를 다 먹어요!', 'Un gros cochon mange toutes nos patates douces !', 'A big pig is eating all our sweet potatoes!'),
      ],
      thanks: [
        line('고마워요! 종이는 도깨비가 가져갔어요.', 'Merci ! C’est le dokkaebi qui a emporté la page.', 'Thanks! It was the dokkaebi who took the page.'),
        line('도깨비는 이야기를 아주 좋아해요.', 'Il adore les histoires.', 'He loves a story.'),
      ],
    }),
    step('present', 'grocer', give(some(WARES, '사과 사탕 귤 만두 바나나 고추'), [named(WARES, '만두'), 3], [named(WARES, '귤'), 2]), {
      request: [
        line('도깨비를 만나요? 선물이 필요해요.', 'Vous allez voir le dokkaebi ? Il vous faut un cadeau.', 'Going to see the dokkaebi? You’ll need a present.'),
        line('도깨비는 고추를 안 먹어요.', 'Il ne mange pas de piments.', 'He doesn’t eat chillies.'),
        line('만두 세 개하고 귤 두 개를 가져가세요.', 'Emportez trois raviolis et deux mandarines.', 'Take three dumplings and two tangerines.'),
      ],
      thanks: [
        line('돈은 괜찮아요.', 'Gardez votre argent.', 'Keep your money.'),
        line('할머니도 매년 만두를 사요. 그리고 호수에 가요.', 'Grand-mère aussi achète des raviolis, tous les ans. Puis elle va au lac.', 'Grandma buys dumplings too, every year. Then she goes to the lake.'),
      ],
    }),
    step('midnight', 'officer', clock(11, 30), {
      request: [
        line('도깨비는 낮에 안 나와요.', 'Le dokkaebi ne sort pas le jour.', 'The dokkaebi doesn’t come out by day.'),
        line('밤 열두 시에 나와요.', 'Il sort à minuit.', 'He comes out at midnight.'),
        line('우리는 열한 시 반에 만나요.', 'Nous, retrouvons-nous à onze heures et demie.', 'Let’s meet at half past eleven.'),
      ],
      thanks: [
        line('왔어요? 숲이 너무 어두워요.', 'Vous voilà ? Il fait tellement noir, dans cette forêt.', 'Is that you? This forest is so dark.'),
        line('저는 안 무서워요. 그래도 먼저 가세요.', 'Je n’ai pas peur. Mais passez devant.', 'I’m not scared. But you go first.'),
      ],
    }),
    step('wisp', 'officer', hunt('wisp'), {
      request: [
        line('저기 보세요! 나무 사이에 뭐가 있어요.', 'Regardez ! Il y a quelque chose entre les arbres.', 'Look! There’s something among the trees.'),
        line('새가 아니에요. 파란색이에요. 그리고 뜨거워요!', 'Ce n’est pas un oiseau. C’est bleu. Et ça brûle !', 'It isn’t a bird. It’s blue. And it’s hot!'),
      ],
      thanks: [
        line('불이 도깨비 집으로 가요. 빨리 가세요!', 'La flamme file chez le dokkaebi. Vite, allez-y !', 'The flame is heading for the dokkaebi’s house. Quick, go!'),
        line('저는 여기에서 만두를 지켜요.', 'Moi, je reste ici pour garder les raviolis.', 'I’ll stay here and guard the dumplings.'),
      ],
    }),
    step('dokkaebi', 'officer', hunt('dokkaebi'), {
      request: [
        line('미안해요. 제가 선물을 다 먹었어요.', 'Pardon. J’ai mangé tout le cadeau.', 'Sorry. I’ve eaten the whole present.'),
        line('이제 싸우세요. 방망이를 조심하세요!', 'Maintenant, battez-vous. Attention à son gourdin !', 'Now you’ll have to fight. Watch out for his club!'),
      ],
      thanks: [line('도깨비가 웃어요! 그리고 종이를 줬어요.', 'Le dokkaebi rit ! Et il nous a donné la page.', 'The dokkaebi is laughing! And he’s given us the page.')],
      page: [
        line('제 친구는 호수에 살아요. 몸이 아주 길어요.', 'Mon ami vit dans le lac. Il a un très long corps.', 'My friend lives in the lake. His body is very long.'),
        line('저는 친구에게 한글을 가르쳐요.', 'Je lui apprends le hangeul.', 'I am teaching him Hangeul.'),
        line('우리는 매일 같이 만두를 먹어요.', 'Tous les jours, nous mangeons des raviolis ensemble.', 'We eat dumplings together every day.'),
        line('저는 이제 외롭지 않아요.', 'Je ne me sens plus seule.', 'I am not lonely any more.'),
      ],
    }),
  ],
};
