import type { Localized } from '../../rules/language.ts';
import type { Coat } from '../../rules/zoo/kinds.ts';

export interface CoatEntry {
  /** A noun, which may stand before a species' name: 황금 돼지. */
  readonly koreanName: string;
  /** In lower case. The French agrees with "pelage". */
  readonly names: Localized;
}

export const COAT_ENTRIES: Readonly<Record<Coat, CoatEntry>> = {
  natural: { koreanName: '보통', names: { fr: 'naturel', en: 'natural' } },
  snow: { koreanName: '눈꽃', names: { fr: 'neige', en: 'snow' } },
  blossom: { koreanName: '벚꽃', names: { fr: 'fleur de cerisier', en: 'blossom' } },
  jade: { koreanName: '옥빛', names: { fr: 'jade', en: 'jade' } },
  golden: { koreanName: '황금', names: { fr: 'or', en: 'golden' } },
  starry: { koreanName: '별빛', names: { fr: 'nuit étoilée', en: 'starry' } },
};
