import type { Localized } from '../../../rules/language.ts';
import type { FixtureKind } from '../../../rules/zoo/kinds.ts';
import { defineText } from '../../i18n/text.ts';

/** Model-written. */
const NAMES: Record<FixtureKind, Localized & { readonly ko: string }> = {
  meadow: { ko: '초원', en: 'Meadow', fr: 'Prairie' },
  woodland: { ko: '숲', en: 'Woodland', fr: 'Forêt' },
  savanna: { ko: '사바나', en: 'Savanna', fr: 'Savane' },
  pond: { ko: '연못', en: 'Pond', fr: 'Étang' },
  ice: { ko: '빙하', en: 'Glacier', fr: 'Glacier' },

  flowerBed: { ko: '꽃밭', en: 'Flower bed', fr: 'Parterre' },
  bench: { ko: '벤치', en: 'Bench', fr: 'Banc' },
  lantern: { ko: '석등', en: 'Stone lantern', fr: 'Lanterne de pierre' },
  jars: { ko: '항아리', en: 'Jars', fr: 'Jarres' },
  bamboo: { ko: '대나무', en: 'Bamboo', fr: 'Bambous' },
  cherryTree: { ko: '벚나무', en: 'Cherry tree', fr: 'Cerisier' },
  pineTree: { ko: '소나무', en: 'Pine tree', fr: 'Pin' },
  stoneGrandfather: { ko: '돌하르방', en: 'Stone grandfather', fr: 'Grand-père de pierre' },
  totems: { ko: '장승', en: 'Village totems', fr: 'Totems de village' },
  swing: { ko: '그네', en: 'Swing', fr: 'Balançoire' },
  lotusPond: { ko: '연꽃 연못', en: 'Lotus pond', fr: 'Bassin aux lotus' },
  fountain: { ko: '분수', en: 'Fountain', fr: 'Fontaine' },
  stonePagoda: { ko: '석탑', en: 'Stone pagoda', fr: 'Pagode de pierre' },
  haetae: { ko: '해태', en: 'Haetae statue', fr: 'Statue de haetae' },

  snackStall: { ko: '매점', en: 'Snack stall', fr: 'Buvette' },
  giftShop: { ko: '기념품 가게', en: 'Gift shop', fr: 'Boutique de souvenirs' },
  shelter: { ko: '쉼터', en: 'Shelter', fr: 'Abri' },
  teaHouse: { ko: '찻집', en: 'Tea house', fr: 'Maison de thé' },
  nursery: { ko: '보육실', en: 'Nursery', fr: 'Nurserie' },
  lookout: { ko: '전망대', en: 'Lookout', fr: 'Belvédère' },
};

export const useFixtureName = defineText('zoo-fixtures', NAMES);

export function koreanOfFixture(kind: FixtureKind): string {
  return NAMES[kind].ko;
}
