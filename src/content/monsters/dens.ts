import type { LandKey, MonsterKey } from '../../rules/combat/monster.ts';
import type { Localized } from '../../rules/language.ts';
import type { Dens } from '../../rules/world/lairs.ts';

/** What a lair on the map can turn out to be. */
export interface Den {
  readonly land: LandKey;
  readonly koreanName: string;
  readonly names: Localized;
  /** Weakest first. */
  readonly monsters: readonly MonsterKey[];
}

function den(land: LandKey, koreanName: string, fr: string, en: string, monsters: MonsterKey[]): Den {
  return { land, koreanName, names: { fr, en }, monsters };
}

/** A player starts with regions 0 to 4. Each lesson opens another, and so does every tenth word learned. */
// prettier-ignore
export const DENS: Dens<Den> = {
  byStrength: [
    den('marsh', '올챙이 연못', 'La mare aux têtards', 'Tadpole Pond', ['tadpole', 'frog']),
    den('marsh', '버섯 늪', 'Le marais aux champignons', 'Toadstool Bog', ['frog', 'mushroom', 'snake']),
    den('marsh', '수정 동굴', 'La grotte de cristal', 'Crystal Cave', ['mushroom', 'snake', 'golem']),
    den('marsh', '뜨거운 동굴', 'La grotte brûlante', 'Scalding Cave', ['snake', 'golem']),
  ],
  trail: [
    { fromRegion: 3, boss: true, den: den('marsh', '지네 굴', 'L’antre du mille-pattes', 'The Centipede’s Den', ['centipede']) },

    { fromRegion: 6, den: den('forest', '깊은 숲', 'La forêt profonde', 'The Deep Wood', ['boar', 'owl', 'stump']) },
    { fromRegion: 9, den: den('forest', '어두운 숲길', 'Le sentier obscur', 'The Dark Path', ['wisp', 'broom']) },
    { fromRegion: 12, boss: true, den: den('forest', '도깨비 집', 'La maison du dokkaebi', 'The Dokkaebi’s House', ['dokkaebi']) },

    { fromRegion: 15, den: den('mountain', '까치 고개', 'Le col de la pie', 'Magpie Pass', ['magpie', 'bear', 'jangseung']) },
    { fromRegion: 18, den: den('mountain', '하얀 봉우리', 'Le pic blanc', 'White Peak', ['snowman', 'tiger']) },
    { fromRegion: 21, boss: true, den: den('mountain', '여우 굴', 'Le terrier de la renarde', 'The Fox’s Den', ['gumiho']) },

    { fromRegion: 25, den: den('sea', '산호 동굴', 'La grotte de corail', 'Coral Cave', ['crab', 'jellyfish', 'octopus']) },
    { fromRegion: 28, den: den('sea', '깊은 바다', 'Les grands fonds', 'The Deep', ['turtle', 'water-ghost']) },
    { fromRegion: 31, boss: true, den: den('sea', '용궁', 'Le palais du Roi Dragon', 'The Dragon Palace', ['dragon-king']) },

    { fromRegion: 34, den: den('fortress', '무너진 성', 'Le fort en ruine', 'The Ruined Fort', ['rat', 'cauldron', 'mask']) },
    { fromRegion: 37, den: den('fortress', '북쪽 성문', 'La porte du Nord', 'The North Gate', ['armour', 'haetae']) },
    { fromRegion: 40, boss: true, den: den('fortress', '대장간', 'La forge', 'The Forge', ['bulgasari']) },

    { fromRegion: 42, den: den('sky', '구름 계단', 'L’escalier de nuages', 'The Cloud Stairs', ['cloud', 'kite', 'moon-rabbit']) },
    { fromRegion: 44, den: den('sky', '하늘 문', 'La porte du Ciel', 'Heaven’s Gate', ['crow', 'thunder-drum']) },
    { fromRegion: 46, boss: true, den: den('sky', '태풍의 눈', 'L’œil du typhon', 'The Eye of the Typhoon', ['imugi']) },
  ],
};
