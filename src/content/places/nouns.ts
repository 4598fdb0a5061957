// Model-written. What follows a place's name in the name of each of its sites.
import type { EventKind, Landmark, SiteType } from '../../rules/world/site.ts';

/** A region's second site of a type takes the next noun. A city bears its place's name alone. */
export const SITE_NOUNS: Record<Exclude<SiteType, 'city' | 'zoo' | 'event'>, readonly string[]> = {
  laboratory: ['연구소'],
  dojo: ['도장'],
  quiz: ['서당'],
  duel: ['씨름판'],
  lair: ['동굴', '도깨비굴'],
};

export const LANDMARK_NOUNS: Record<Landmark, string> = {
  hamlet: '마을',
  watermill: '물레방아',
  lighthouse: '등대',
  observatory: '천문대',
  pagoda: '석탑',
  pavilion: '누각',
  fortress: '산성',
  dolmen: '고인돌',
};

export const EVENT_NOUNS: Record<EventKind, string> = {
  lanterns: '등불 축제',
  kites: '연날리기 대회',
  harvest: '풍년 축제',
  masks: '탈춤 축제',
  science: '과학 축제',
};

export const ZOO_NOUN = '동물원';

/** They tell a town's zoos apart. */
export const ZOO_EMBLEMS: readonly string[] = [
  '진달래',
  '개나리',
  '무궁화',
  '민들레',
  '소나무',
  '무지개',
  '은하수',
  '햇살',
  '별빛',
  '달빛',
  '단풍',
  '하늘',
  '구름',
  '새싹',
  '도토리',
  '초록',
];

/** Given names for the bots who keep zoos. */
export const KEEPERS: readonly string[] = [
  '민준',
  '서연',
  '지호',
  '하은',
  '도윤',
  '수아',
  '예준',
  '지우',
  '시우',
  '유나',
  '준서',
  '소라',
  '태호',
  '보람',
  '현우',
  '나래',
  '우진',
  '다솜',
  '동현',
  '슬기',
  '재민',
  '아름',
  '성호',
  '미나',
];
