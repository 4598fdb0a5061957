import { line } from '../line.ts';
import { hunt, pay, pick } from '../puzzles.ts';
import { COLOURS, named } from '../things.ts';
import { type Chapter, step } from './chapter.ts';

// prettier-ignore
export const MOUNTAIN: Chapter = {
  land: 'mountain',
  title: line('두 명의 할머니', 'Les deux grands-mères', 'The Two Grandmas'),
  steps: [
    step('coat', 'grocer', pay(23_500), {
      request: [
        line('세 번째 종이는 산에 있어요. 산은 아주 추워요.', 'La troisième page est dans la montagne. Il y fait très froid.', 'The third page is on the mountain. It’s very cold there.'),
        line('목도리는 만 오천 원이고, 장갑은 팔천오백 원이에요.', 'L’écharpe coûte 15 000 wons, et les gants 8 500.', 'The scarf is 15,000 won, and the gloves are 8,500.'),
        line('둘 다 사세요.', 'Prenez les deux.', 'Buy both.'),
      ],
      thanks: [
        line('아까 할머니도 목도리를 사고 산에 가셨어요.', 'Tout à l’heure, grand-mère aussi a acheté une écharpe, et elle est partie dans la montagne.', 'Grandma bought a scarf earlier too, and went up the mountain.'),
        line('어? 그런데 할머니가 지금 저기 계세요!', 'Tiens ? Mais grand-mère est juste là !', 'Eh? But Grandma is right over there!'),
      ],
    }),
    step('magpie', 'child', hunt('magpie'), {
      request: [
        line('할머니가 두 명이에요? 누가 진짜예요?', 'Il y a deux grands-mères ? Laquelle est la vraie ?', 'There are two Grandmas? Which is the real one?'),
        line('산에 말이 많은 새가 있어요.', 'Dans la montagne, il y a un oiseau très bavard.', 'There’s a very talkative bird on the mountain.'),
        line('그 새를 잡아서 물어보세요.', 'Attrapez-le et posez-lui la question.', 'Catch it and ask.'),
      ],
      thanks: [
        line('까치가 다 봤어요.', 'La pie a tout vu.', 'The magpie saw everything.'),
        line('산에 간 할머니는 치마 밑에 꼬리가 있었어요!', 'La grand-mère qui est montée avait une queue sous sa jupe !', 'The Grandma who went up had a tail under her skirt!'),
      ],
    }),
    step('scarf', 'grandmother', pick(['which', named(COLOURS, '노란색'), COLOURS]), {
      request: [
        line('저도 같이 가요. 제 목도리를 잘 기억하세요.', 'Je viens avec vous. Retenez bien mon écharpe.', 'I’m coming too. Remember my scarf.'),
        line('빨간색 목도리는 여우가 샀어요.', 'L’écharpe rouge, c’est la renarde qui l’a achetée.', 'The fox bought the red one.'),
        line('제 목도리는 바나나하고 색이 같아요.', 'La mienne est de la même couleur qu’une banane.', 'Mine is the same colour as a banana.'),
      ],
      thanks: [
        line('맞아요. 그런데 제 일기를 읽었어요?', 'C’est ça. Dites-moi, vous avez lu mon journal ?', 'That’s right. Tell me, have you read my diary?'),
        line('괜찮아요. 하지만 끝까지 읽지는 마세요.', 'Ce n’est pas grave. Mais ne le lisez pas jusqu’au bout.', 'Never mind. But don’t read it to the end.'),
      ],
    }),
    step('snowman', 'grandmother', hunt('snowman'), {
      request: [
        line('누가 길을 막고 있어요.', 'Quelqu’un nous barre la route.', 'Someone is blocking the way.'),
        line('곰도 아니고 호랑이도 아니에요.', 'Ce n’est ni un ours ni un tigre.', 'It’s neither a bear nor a tiger.'),
        line('겨울에 태어나고, 봄에 물이 돼요.', 'Il naît en hiver, et se change en eau au printemps.', 'It’s born in winter, and turns to water in spring.'),
      ],
      thanks: [
        line('여기에서는 호수가 잘 보여요.', 'D’ici, on voit bien le lac.', 'You can see the lake well from here.'),
        line('칠십 년 전에는 물이 더 많았어요.', 'Il y a soixante-dix ans, il y avait plus d’eau.', 'There was more water in it seventy years ago.'),
      ],
    }),
    step('gumiho', 'grandmother', hunt('gumiho'), {
      request: [
        line('저기 있어요! 얼굴이 저하고 똑같아요.', 'La voilà ! Elle a exactement mon visage.', 'There she is! She has my very face.'),
        line('그런데 꼬리가 아홉 개나 있어요!', 'Mais elle a neuf queues !', 'But she has nine tails!'),
      ],
      thanks: [
        line('구미호는 사람이 되고 싶었어요.', 'La renarde voulait devenir humaine.', 'The fox wanted to become human.'),
        line('그래서 제 일기로 사람의 마음을 공부했어요.', 'Alors elle étudiait le cœur humain dans mon journal.', 'So she was studying the human heart in my diary.'),
      ],
      page: [
        line('오늘 친구가 비밀을 말해 줬어요.', 'Aujourd’hui, mon ami m’a confié un secret.', 'Today my friend told me a secret.'),
        line('친구는 이무기예요. 호수에서 천 년을 기다렸어요.', 'C’est un imugi. Il attend dans le lac depuis mille ans.', 'He is an imugi. He has waited in the lake for a thousand years.'),
        line('내일 하늘에 올라가서 용이 될 거예요.', 'Demain, il montera au ciel et deviendra un dragon.', 'Tomorrow he will rise into the sky and become a dragon.'),
        line('그러면 저는 또 혼자예요.', 'Et moi, je serai de nouveau seule.', 'And then I will be alone again.'),
      ],
    }),
  ],
};
