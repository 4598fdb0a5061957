import { line } from '../line.ts';
import { dial, hunt, pick } from '../puzzles.ts';
import { named, PLACES } from '../things.ts';
import { type Chapter, some, step } from './chapter.ts';

const ROUTE = some(PLACES, '도서관 은행 시장 기차역 우체국 박물관');

// prettier-ignore
export const FORTRESS: Chapter = {
  land: 'fortress',
  title: line('쇠로 만든 상자', 'Le coffre de fer', 'The Iron Box'),
  steps: [
    step('tracks', 'officer', pick(['first', named(PLACES, '박물관'), ROUTE], ['then', named(PLACES, '기차역'), ROUTE]), {
      request: [
        line('어젯밤에 마을의 숟가락이 모두 사라졌어요.', 'Cette nuit, toutes les cuillères du village ont disparu.', 'Last night every spoon in the village vanished.'),
        line('도둑은 기차역에 가기 전에 박물관에 들렀어요.', 'Avant d’aller à la gare, le voleur est passé par le musée.', 'Before going to the station, the thief stopped at the museum.'),
        line('은행에는 안 갔어요. 도둑이 간 순서대로 가 보세요.', 'Il n’est pas allé à la banque. Refaites son trajet dans l’ordre.', 'He didn’t go to the bank. Follow his route in order.'),
      ],
      thanks: [
        line('기차까지 없어졌네요! 돈은 그대로 있는데요.', 'Même le train a disparu ! L’argent, lui, est toujours là.', 'Even the train is gone! Yet the money is untouched.'),
        line('쇠만 먹는 괴물이 성으로 간 것 같아요.', 'On dirait qu’un monstre qui ne mange que du fer est parti vers la forteresse.', 'It seems that a monster who eats only iron has gone to the fortress.'),
      ],
    }),
    step('cauldron', 'cook', hunt('cauldron'), {
      request: [
        line('우리 부엌에서 제일 오래된 친구가 집을 나갔어요.', 'Le plus vieux compagnon de ma cuisine a fait une fugue.', 'The oldest friend in my kitchen has run away.'),
        line('몸이 쇠라서 괴물이 무서웠을 거예요.', 'Comme il est en fer, le monstre a dû lui faire peur.', 'Being made of iron, it must have been afraid of the monster.'),
        line('그 친구가 없으면 밥을 지을 수 없어요.', 'Sans lui, je ne peux pas cuire le riz.', 'I can’t cook rice without it.'),
      ],
      thanks: [
        line('찾았군요! 그런데 할머니가 며칠째 안 드세요.', 'Vous l’avez retrouvé ! Mais grand-mère ne mange plus depuis des jours.', 'You found it! But Grandma hasn’t eaten for days.'),
        line('하실 말씀이 있는 것 같으니까 가 보세요.', 'Je crois qu’elle a quelque chose à vous dire. Allez la voir.', 'I think she has something to tell you. Go and see her.'),
      ],
    }),
    step('lock', 'grandmother', dial(7077), {
      request: [
        line('다섯 번째 종이는 태풍이 가져간 것이 아니에요.', 'Ce n’est pas le typhon qui a emporté la cinquième page.', 'It wasn’t the typhoon that took the fifth page.'),
        line('제가 쇠 상자에 넣어서 성에 숨겼어요.', 'C’est moi qui l’ai mise dans un coffre de fer, et cachée dans la forteresse.', 'I put it in an iron box myself, and hid it in the fortress.'),
        line('성의 비밀번호는 칠천에 제 나이를 더한 수예요.', 'Le code de la forteresse, c’est sept mille plus mon âge.', 'The code to the fortress is seven thousand plus my age.'),
        line('저는 올해 일흔일곱 살이 되었어요.', 'J’ai eu soixante-dix-sept ans cette année.', 'I turned seventy-seven this year.'),
      ],
      thanks: [
        line('아무에게도 보여 주고 싶지 않았어요.', 'Je ne voulais la montrer à personne.', 'I never wanted anyone to see it.'),
        line('읽고 나면 저를 싫어하게 될 거예요.', 'Quand vous l’aurez lue, vous me détesterez.', 'Once you’ve read it, you’ll hate me.'),
      ],
    }),
    step('haetae', 'grandmother', hunt('haetae'), {
      request: [
        line('저는 이 문을 지나갈 수 없어요.', 'Je ne peux pas franchir cette porte.', 'I can’t get through this gate.'),
        line('잘못한 사람을 알아보는 동물이 지키고 있거든요.', 'Elle est gardée par une bête qui reconnaît les coupables.', 'It’s guarded by a beast that knows who has done wrong.'),
        line('사자처럼 생겼는데, 아까부터 저만 보고 있어요.', 'Elle ressemble à un lion, et ne me quitte pas des yeux.', 'It looks like a lion, and it hasn’t taken its eyes off me.'),
      ],
      thanks: [
        line('저를 물지 않고 제 손에 머리를 올리네요.', 'Au lieu de me mordre, elle pose sa tête sur ma main.', 'Instead of biting me, it’s laying its head on my hand.'),
        line('칠십 년이면 충분하다는 뜻일까요?', 'Veut-elle dire que soixante-dix ans, c’est assez ?', 'Could it mean that seventy years is enough?'),
      ],
    }),
    step('bulgasari', 'grandmother', hunt('bulgasari'), {
      request: [
        line('괴물이 제 상자를 삼키려고 해요!', 'Le monstre va avaler mon coffre !', 'The monster is about to swallow my box!'),
        line('쇠를 먹으면 먹을수록 몸이 커져요.', 'Plus il mange de fer, plus il grandit.', 'The more iron it eats, the bigger it grows.'),
        line('그냥 두면 비밀도 사라지겠지요. 그래도 막아 주세요.', 'Si on le laisse faire, mon secret disparaîtra. Arrêtez-le quand même.', 'If we let it, my secret will be gone too. Stop it all the same.'),
      ],
      thanks: [line('고마워요. 이번에는 제가 직접 읽을게요.', 'Merci. Cette fois, c’est moi qui vais lire.', 'Thank you. This time I’ll read it myself.')],
      page: [
        line('친구가 하늘로 올라갔어요. 정말 아름다웠어요.', 'Mon ami s’est élevé dans le ciel. Il était magnifique.', 'My friend rose into the sky. He was so beautiful.'),
        line('하지만 저는 헤어지기 싫었어요.', 'Mais je ne voulais pas qu’on se quitte.', 'But I did not want to say goodbye.'),
        line('그래서 큰 소리로 뱀이라고 불렀어요.', 'Alors, de toutes mes forces, je l’ai appelé « serpent ».', 'So at the top of my voice, I called him a snake.'),
        line('친구는 떨어졌고, 다시는 호수에 오지 않았어요.', 'Il est tombé, et n’est plus jamais revenu au lac.', 'He fell, and never came back to the lake.'),
      ],
    }),
  ],
};
