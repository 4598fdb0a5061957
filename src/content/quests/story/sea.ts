import { line } from '../line.ts';
import { clock, give, hunt } from '../puzzles.ts';
import { named, WARES } from '../things.ts';
import { type Chapter, some, step } from './chapter.ts';

// prettier-ignore
export const SEA: Chapter = {
  land: 'sea',
  title: line('용왕의 병', 'Le mal du roi dragon', 'The Dragon King’s Illness'),
  steps: [
    step('boat', 'doctor', clock(6, 40), {
      request: [
        line('용왕님이 편찮으셔서 바다에 가야 해요.', 'Le roi dragon est souffrant, et je dois partir en mer.', 'The Dragon King is unwell, so I must go to sea.'),
        line('종이 한 장을 읽은 후부터 잠을 못 주무세요.', 'Il ne dort plus depuis qu’il a lu une certaine page.', 'He hasn’t slept since he read a certain page.'),
        line('배가 일곱 시에 떠나니까 이십 분 일찍 오세요.', 'Le bateau part à sept heures : venez vingt minutes en avance.', 'The boat leaves at seven, so come twenty minutes early.'),
      ],
      thanks: [
        line('시간을 잘 지키시네요. 출발합시다!', 'Quelle ponctualité ! En route !', 'Right on time. Let’s be off!'),
        line('사실 저는 수영을 못해요.', 'À vrai dire, je ne sais pas nager.', 'To be honest, I can’t swim.'),
      ],
    }),
    step('crab', 'doctor', hunt('crab'), {
      request: [
        line('배에 물이 들어오고 있어요!', 'Le bateau prend l’eau !', 'The boat is taking in water!'),
        line('누가 밑에서 가위로 배를 자르고 있어요.', 'Là-dessous, quelqu’un le découpe avec des ciseaux.', 'Someone down there is cutting it with scissors.'),
        line('앞으로 못 걷고 옆으로만 걷네요.', 'Tiens, il ne sait pas avancer, il ne marche que de côté.', 'Look, it can’t walk forwards, only sideways.'),
      ],
      thanks: [
        line('이겼지만 배는 바다 밑으로 내려가요.', 'Vous avez gagné, mais le bateau coule.', 'You won, but the boat is going down.'),
        line('괜찮아요. 우리도 거기에 가야 하니까요.', 'Ce n’est pas grave : c’est justement là que nous allons.', 'Never mind: that’s where we have to go.'),
      ],
    }),
    step('remedy', 'doctor', give(some(WARES, '당근 버섯 새우 계란 양파 귤'), [named(WARES, '버섯'), 3], [named(WARES, '귤'), 6]), {
      request: [
        line('약을 만들어야 하는데 좀 도와주시겠어요?', 'Je dois préparer le remède. Voulez-vous m’aider ?', 'I have to make the medicine. Would you help?'),
        line('버섯은 세 개, 귤은 버섯보다 세 개 더 주세요.', 'Donnez-moi trois champignons, et trois mandarines de plus que de champignons.', 'Give me three mushrooms, and three more tangerines than mushrooms.'),
        line('새우는 용왕님의 친척이니까 넣으면 안 돼요.', 'Pas de crevettes : elles sont de la famille du roi.', 'No prawns: they’re related to the king.'),
      ],
      thanks: [
        line('다 됐어요. 하지만 이 약으로는 부족할 거예요.', 'C’est prêt. Mais ce remède ne suffira sans doute pas.', 'It’s ready. But I doubt that it will be enough.'),
        line('몸이 아니라 마음이 아픈 것 같아요.', 'Je crois que ce n’est pas son corps qui souffre, mais son cœur.', 'I think it’s his heart that hurts, not his body.'),
      ],
    }),
    step('turtle', 'doctor', hunt('turtle'), {
      request: [
        line('문을 지키는 동물이 우리를 안 믿어요.', 'L’animal qui garde la porte se méfie de nous.', 'The animal that guards the gate doesn’t trust us.'),
        line('옛날에 토끼의 거짓말을 믿은 적이 있거든요.', 'C’est qu’autrefois, il a cru aux mensonges d’un lapin.', 'You see, it once believed a rabbit’s lies.'),
        line('느리지만 등이 돌처럼 딱딱하니까 조심하세요.', 'Il est lent, mais son dos est dur comme la pierre : prenez garde.', 'It’s slow, but its back is as hard as stone, so take care.'),
      ],
      thanks: [
        line('문이 열렸어요. 안에서 우는 소리가 들려요.', 'La porte est ouverte. On entend pleurer à l’intérieur.', 'The gate is open. I can hear crying inside.'),
        line('그래서 바다가 이렇게 짜군요.', 'Voilà pourquoi la mer est si salée.', 'So that’s why the sea is so salty.'),
      ],
    }),
    step('dragon-king', 'doctor', hunt('dragon-king'), {
      request: [
        line('환자가 화가 나서 약을 안 드시려고 해요.', 'Mon patient est en colère, et refuse son remède.', 'My patient is angry, and won’t take his medicine.'),
        line('바다에서 제일 높은 분이지만 이겨 주세요.', 'C’est le plus haut personnage des mers, mais battez-le pour moi.', 'Nobody in the sea ranks higher, but please beat him.'),
      ],
      thanks: [
        line('드디어 주무시네요. 이무기는 용왕님의 동생이에요.', 'Il dort enfin. L’imugi est son petit frère.', 'He’s asleep at last. The imugi is his little brother.'),
        line('칠십 년 동안 동생을 기다리셨어요.', 'Il l’attend depuis soixante-dix ans.', 'He has been waiting for him for seventy years.'),
      ],
      page: [
        line('이무기는 혼자서 용이 될 수 없어요.', 'Un imugi ne peut pas devenir dragon tout seul.', 'An imugi cannot become a dragon by himself.'),
        line('하늘에 올라갈 때 사람이 용이라고 불러 줘야 해요.', 'Quand il s’élève, il faut qu’un humain l’appelle « dragon ».', 'As he rises, a human must call him a dragon.'),
        line('다른 이름으로 부르면 떨어져요.', 'Si on l’appelle autrement, il retombe.', 'Call him anything else, and he falls.'),
        line('친구는 저에게 그 말을 부탁했어요. 저는 약속했어요.', 'Mon ami m’a demandé de dire ce mot. J’ai promis.', 'My friend asked me to say the word. I promised.'),
      ],
    }),
  ],
};
