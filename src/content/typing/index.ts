import type { Localized } from '../../rules/language.ts';
import type { Segment } from '../../rules/typing/text.ts';

export interface Passage extends Segment {
  /** Addresses hold it, so it never changes. */
  readonly id: string;
  readonly level: 1 | 2 | 3;
  readonly title: Localized;
}

export const PASSAGES: readonly Passage[] = [
  {
    id: 'saturday-market',
    level: 1,
    title: { fr: 'Samedi au marché', en: 'Saturday at the market' },
    korean:
      '토요일 아침에 시장에 가요. 사과 5개하고 우유를 사요. 시장에는 사람이 아주 많아요. 집에 와서 동생하고 같이 사과를 먹어요.',
    fr: 'Le samedi matin, je vais au marché. J’achète cinq pommes et du lait. Il y a beaucoup de monde au marché. De retour à la maison, je mange les pommes avec mon petit frère.',
    en: 'On Saturday morning I go to the market. I buy five apples and some milk. The market is very crowded. I come home and eat the apples with my little brother.',
  },
  {
    id: 'lost-umbrella',
    level: 2,
    title: { fr: 'Le parapluie oublié', en: 'The forgotten umbrella' },
    korean:
      '어제 버스에 우산을 두고 내렸어요. 비가 많이 와서 정류장에서 20분이나 기다렸어요. 그때 한 할머니께서 "같이 쓸까요?" 하고 물으셨어요. 정말 감사했어요.',
    fr: 'Hier, j’ai oublié mon parapluie dans le bus. Il pleuvait si fort que j’ai attendu vingt bonnes minutes à l’arrêt. Une vieille dame m’a alors demandé : « On partage le mien ? » Je lui en ai été très reconnaissant.',
    en: 'Yesterday I left my umbrella on the bus. It rained so hard that I waited a full twenty minutes at the stop. Then an old lady asked, “Shall we share mine?” I was very grateful.',
  },
];
