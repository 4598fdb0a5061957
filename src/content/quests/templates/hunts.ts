import { ATTACK_TYPES, type MonsterKey } from '../../../rules/combat/monster.ts';
import { attach } from '../../../rules/korean/particles.ts';
import { HUNT_FAMILY, type Template } from '../../../rules/quests/daily.ts';
import type { Line } from '../../../rules/quests/quest.ts';
import { QUESTS } from '../../../rules/quests/tuning.ts';
import { line } from '../line.ts';
import { ATTACKS, hunt } from '../puzzles.ts';
import { quest } from './phrases.ts';

/** Each fits one monster of its land. A monster that has none is not hunted. */
// prettier-ignore
export const CLUES: Readonly<Partial<Record<MonsterKey, readonly Line[]>>> = {
  tadpole: [line('아주 작아요. 아기 개구리예요.', 'Il est tout petit. C’est un bébé grenouille.', 'It’s tiny. It’s a baby frog.'), line('제일 작아요. 물에 살아요.', 'C’est le plus petit. Il vit dans l’eau.', 'It’s the smallest. It lives in the water.')],
  frog: [line('다리가 네 개 있어요. 잘 뛰어요.', 'Il a quatre pattes. Il saute bien.', 'It has four legs. It jumps well.'), line('입이 커요. 모기를 먹어요.', 'Il a une grande bouche. Il mange des moustiques.', 'It has a big mouth. It eats mosquitoes.')],
  snake: [line('몸이 길어요. 다리가 없어요.', 'Il a un long corps. Il n’a pas de pattes.', 'It has a long body. It has no legs.'), line('아주 길어요. 개구리를 먹어요.', 'Il est très long. Il mange des grenouilles.', 'It’s very long. It eats frogs.')],
  mushroom: [line('모자가 아주 커요. 먹지 마세요!', 'Il a un très grand chapeau. Ne le mangez pas !', 'It has a very big cap. Don’t eat it!'), line('동물이 아니에요. 우산하고 비슷해요.', 'Ce n’est pas un animal. Il ressemble à un parapluie.', 'It isn’t an animal. It looks like an umbrella.')],
  golem: [line('아주 커요. 팔이 두 개 있어요.', 'Il est très grand. Il a deux bras.', 'It’s very big. It has two arms.'), line('동물이 아니에요. 아주 크고 무거워요.', 'Ce n’est pas un animal. Il est très grand et très lourd.', 'It isn’t an animal. It’s very big and heavy.')],
  boar: [line('돼지하고 비슷해요. 아주 빨라요.', 'Il ressemble à un cochon. Il est très rapide.', 'It looks like a pig. It’s very fast.')],
  owl: [line('눈이 큰 새예요. 낮에 자요.', 'C’est un oiseau aux grands yeux. Il dort le jour.', 'It’s a bird with big eyes. It sleeps by day.')],
  stump: [line('옛날에는 큰 나무였어요. 지금은 키가 작아요.', 'Autrefois, c’était un grand arbre. Maintenant, il est petit.', 'It was once a great tree. Now it’s short.')],
  wisp: [line('파란 불이에요. 밤에 춤을 춰요.', 'C’est une flamme bleue. Elle danse la nuit.', 'It’s a blue flame. It dances at night.')],
  broom: [line('옛날에는 매일 마당을 청소했어요.', 'Autrefois, il nettoyait la cour tous les jours.', 'It used to clean the yard every day.')],
  magpie: [line('아침마다 우는 새예요. 너무 시끄러워요.', 'C’est un oiseau qui crie tous les matins. Quel vacarme !', 'It’s a bird that calls every morning. What a racket!')],
  bear: [line('꿀을 좋아하고, 겨울에는 잠만 자요.', 'Il aime le miel, et l’hiver il ne fait que dormir.', 'It loves honey, and does nothing but sleep in winter.')],
  jangseung: [line('나무로 만들었어요. 마을 입구에 서 있어요.', 'Il est en bois. Il se dresse à l’entrée du village.', 'It’s made of wood. It stands at the village gate.')],
  snowman: [line('몸이 하얗고 차가워요. 봄을 싫어해요.', 'Son corps est blanc et froid. Il déteste le printemps.', 'Its body is white and cold. It hates spring.')],
  tiger: [line('고양이하고 비슷하지만 훨씬 커요.', 'Il ressemble à un chat, en beaucoup plus grand.', 'It’s like a cat, but much bigger.')],
  crab: [line('옆으로 걷고, 손이 가위처럼 생겼어요.', 'Il marche de côté, et ses mains ressemblent à des ciseaux.', 'It walks sideways, and its hands are like scissors.')],
  jellyfish: [line('우산처럼 생겼어요. 몸 안이 다 보여요.', 'Il ressemble à un parapluie. On voit à travers son corps.', 'It looks like an umbrella. You can see right through it.')],
  octopus: [line('다리가 여덟 개 있고, 검은 물을 쏴요.', 'Il a huit pattes, et lance un liquide noir.', 'It has eight legs, and squirts black water.')],
  turtle: [line('등이 딱딱하고, 토끼보다 훨씬 느려요.', 'Il a le dos dur, et va bien moins vite qu’un lapin.', 'It has a hard back, and is much slower than a rabbit.')],
  'water-ghost': [line('옛날에는 사람이었어요. 물속에서 발을 당겨요.', 'Autrefois, c’était un humain. Sous l’eau, il vous tire par les pieds.', 'It was once a person. It pulls at your feet under water.')],
  rat: [line('쌀을 훔쳐 먹고, 고양이를 보면 숨어요.', 'Il vole du riz, et se cache à la vue d’un chat.', 'It steals rice, and hides when it sees a cat.')],
  cauldron: [line('부엌에서 밥을 지을 때 쓰는 물건이에요.', 'C’est un objet qui sert à cuire le riz, à la cuisine.', 'It’s a thing used in the kitchen to cook rice.')],
  mask: [line('춤을 출 때 얼굴에 쓰는 물건이에요.', 'C’est un objet qu’on porte sur le visage pour danser.', 'It’s a thing worn on the face for dancing.')],
  armour: [line('군인이 입는 옷인데, 안에 사람이 없어요.', 'C’est un habit de soldat, mais il n’y a personne dedans.', 'It’s what a soldier wears, but there’s nobody inside.')],
  haetae: [line('사자처럼 생겼고, 나쁜 사람을 알아봐요.', 'Il ressemble à un lion, et sait reconnaître les méchants.', 'It looks like a lion, and can tell who is wicked.')],
  cloud: [line('그 괴물이 오면 하늘이 어두워지고 비가 내려요.', 'Quand il arrive, le ciel s’assombrit et la pluie tombe.', 'When it comes, the sky darkens and rain falls.')],
  kite: [line('종이로 만들었는데, 바람이 불면 높이 날아요.', 'Il est en papier, et vole haut quand le vent souffle.', 'It’s made of paper, and flies high when the wind blows.')],
  'moon-rabbit': [line('귀가 길고, 밤마다 달에서 떡을 만들어요.', 'Il a de longues oreilles, et fait chaque nuit des gâteaux de riz sur la lune.', 'It has long ears, and makes rice cakes on the moon every night.')],
  crow: [line('태양에 사는 까만 새인데, 다리가 세 개예요.', 'C’est un oiseau noir qui vit dans le soleil, et il a trois pattes.', 'It’s a black bird that lives in the sun, and it has three legs.')],
  'thunder-drum': [line('둥근 악기인데, 치면 천둥 같은 소리가 나요.', 'C’est un instrument rond, qui tonne quand on le frappe.', 'It’s a round instrument, and it thunders when struck.')],
};

const ALARMS = [
  ['officer', line('괴물이 있어요!', 'Il y a un monstre !', 'There’s a monster!')],
  [
    'farmer',
    line('우리 밭에 괴물이 있어요!', 'Il y a un monstre dans mon champ !', 'There’s a monster in my field!'),
  ],
  ['child', line('괴물이에요! 무서워요!', 'Un monstre ! J’ai peur !', 'It’s a monster! I’m scared!')],
  [
    'cook',
    line('괴물이 우리 음식을 먹어요!', 'Un monstre mange nos provisions !', 'A monster is eating our food!'),
  ],
] as const;

const WEAPONS = {
  melee: { fr: 'à l’épée', en: 'with a sword' },
  ranged: { fr: 'à l’arc', en: 'with a bow' },
  magic: { fr: 'par la magie', en: 'with magic' },
} as const;

export const monsterHunt: Template = {
  id: 'monster-hunt',
  family: HUNT_FAMILY,
  grammar: [],
  write(writer) {
    const { random, reader } = writer;
    const monster = random.pick(reader.prey.slice(-QUESTS.huntedMonsters));
    const [giver, alarm] = random.pick(ALARMS);
    const request = [alarm, random.pick(CLUES[monster] ?? [])];
    if (reader.words.size < QUESTS.wordsForAttacks) return quest(writer, giver, hunt(monster), ...request);
    const attack = random.pick(ATTACK_TYPES);
    const { fr, en } = WEAPONS[attack];
    const how = line(
      `${attach(ATTACKS[attack].korean, '(으)로')} 싸우세요.`,
      `Combattez-le ${fr}.`,
      `Fight it ${en}.`,
    );
    return quest(writer, giver, hunt(monster, attack), ...request, how);
  },
};
