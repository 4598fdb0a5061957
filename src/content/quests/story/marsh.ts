import { line } from '../line.ts';
import { gather, hunt, pick } from '../puzzles.ts';
import { named, OBJECTS, WARES } from '../things.ts';
import { type Chapter, some, step } from './chapter.ts';

// prettier-ignore
export const MARSH: Chapter = {
  land: 'marsh',
  title: line('할머니의 책', 'Le livre de grand-mère', 'Grandma’s Book'),
  steps: [
    step('book', 'grandmother', pick(['which', named(OBJECTS, '책'), some(OBJECTS, '우산 가방 책 시계')]), {
      request: [
        line('아이고, 태풍이에요!', 'Oh là là, un typhon !', 'Oh dear, a typhoon!'),
        line('제 책 주세요!', 'Mon livre, s’il vous plaît !', 'My book, please!'),
      ],
      thanks: [
        line('감사합니다. 이 책은 제 일기예요.', 'Merci. Ce livre, c’est mon journal.', 'Thank you. This book is my diary.'),
        line('아! 종이가 여섯 장 없어요!', 'Mais… il manque six pages !', 'Oh! Six pages are missing!'),
      ],
    }),
    step('tadpole', 'child', hunt('tadpole'), {
      request: [
        line('종이요? 저는 몰라요.', 'Les pages ? Moi, je ne sais pas.', 'The pages? I don’t know.'),
        line('아기 개구리가 알아요.', 'Le bébé grenouille, lui, le sait.', 'The baby frog knows.'),
      ],
      thanks: [
        line('와, 잘했어요!', 'Ouah, bien joué !', 'Wow, well done!'),
        line('종이 한 장은 늪에 있어요. 같이 찾아요!', 'L’une des pages est dans le marais. Cherchons-la ensemble !', 'One of the pages is in the marsh. Let’s find it together!'),
      ],
    }),
    step('lunch', 'cook', gather(some(WARES, '우유 빵 바나나 물 오이 밥'), ...some(WARES, '빵 물')), {
      request: [
        line('늪에 가요? 도시락을 만들어요!', 'Vous allez au marais ? Préparons un pique-nique !', 'Off to the marsh? Let’s pack a lunch!'),
        line('빵 주세요. 물도 주세요.', 'Donnez-moi du pain. Et de l’eau aussi.', 'Give me some bread. And some water too.'),
      ],
      thanks: [
        line('여기 있어요. 그런데 이상해요.', 'Voilà. Mais c’est étrange.', 'Here you are. It’s odd, though.'),
        line('태풍이 매년 할머니 집에만 와요.', 'Tous les ans, le typhon ne vient que chez grand-mère.', 'Every year, the typhoon comes only to Grandma’s house.'),
      ],
    }),
    step('snake', 'officer', hunt('snake'), {
      request: [
        line('길에 괴물이 있어요.', 'Il y a un monstre sur le chemin.', 'There’s a monster on the path.'),
        line('개구리가 아니에요. 다리가 없어요.', 'Ce n’est pas une grenouille. Il n’a pas de pattes.', 'It isn’t a frog. It has no legs.'),
        line('아주 길어요!', 'Il est très long !', 'It’s very long!'),
      ],
      thanks: [
        line('감사합니다. 할머니에게는 비밀이에요.', 'Merci. N’en dites rien à grand-mère.', 'Thank you. Don’t tell Grandma.'),
        line('할머니는 뱀을 보면 울어요.', 'Elle pleure quand elle voit un serpent.', 'She cries when she sees a snake.'),
      ],
    }),
    step('centipede', 'child', hunt('centipede'), {
      request: [
        line('종이가 저기 있어요! 늪의 왕이 읽어요.', 'Une page, là-bas ! Le roi du marais est en train de la lire.', 'There’s a page! The king of the marsh is reading it.'),
        line('왕은 다리가 아주 많아요.', 'Le roi a énormément de pattes.', 'The king has a great many legs.'),
      ],
      thanks: [line('첫 번째 종이예요! 같이 읽어요.', 'La première page ! Lisons-la ensemble.', 'The first page! Let’s read it together.')],
      page: [
        line('저는 일곱 살이에요. 친구가 없어요.', 'J’ai sept ans. Je n’ai pas d’amis.', 'I am seven. I have no friends.'),
        line('오늘도 혼자 호수에 갔어요.', 'Aujourd’hui encore, je suis allée seule au lac.', 'I went to the lake alone again today.'),
        line('그런데 물속에서 누가 인사했어요.', 'Mais sous l’eau, quelqu’un m’a dit bonjour.', 'But someone under the water said hello.'),
      ],
    }),
  ],
};
