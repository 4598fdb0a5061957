import { nativeCount, readClock, sinoCount } from '../../../rules/korean/numbers.ts';
import { attach } from '../../../rules/korean/particles.ts';
import { withCopula } from '../../../rules/korean/inflect.ts';
import { at } from '../../../rules/lists.ts';
import type { Named, Writer } from '../../../rules/quests/daily.ts';
import type { Line, Puzzle, Quest, Townsperson } from '../../../rules/quests/quest.ts';
import { line } from '../line.ts';
import type { Thing, Ware } from '../things.ts';

export const topic = ({ korean }: Named): string => attach(korean, '은/는');
export const subject = ({ korean }: Named): string => attach(korean, '이/가');
export const object = ({ korean }: Named): string => attach(korean, '을/를');
export const itIs = ({ korean }: Named): string => at(withCopula(korean, ['polite']), 0);

export function both(first: Thing, second: Thing): Thing {
  return {
    korean: `${first.korean}하고 ${second.korean}`,
    fr: `${first.fr} et ${second.fr}`,
    en: `${first.en} and ${second.en}`,
  };
}

export function counted({ korean, counter, one, many }: Ware, count: number): Thing {
  const names = count === 1 ? one : { fr: `${count} ${many.fr}`, en: `${count} ${many.en}` };
  return { korean: `${korean} ${nativeCount(count, counter)}`, ...names };
}

export function won(amount: number): Thing {
  const grouped = (mark: string): string => String(amount).replace(/\B(?=(\d{3})+$)/g, mark);
  return { korean: sinoCount(amount, '원'), fr: `${grouped('\u00a0')}\u00a0wons`, en: `${grouped(',')} won` };
}

/** Only French tells the afternoon's hours, from 13 on, from the morning's. */
export function time(hour: number, minute: number): Thing {
  const twelve = hour % 12 || 12;
  const minutes = String(minute).padStart(2, '0');
  return {
    korean: at(readClock(twelve, minute), minute === 30 ? 1 : 0),
    fr: `${hour}\u00a0h${minute === 0 ? '' : `\u00a0${minutes}`}`,
    en: minute === 0 ? `${twelve} o’clock` : `${twelve}:${minutes}`,
  };
}

export function two<Kind extends Named>(writer: Writer, things: readonly Kind[]): [Kind, Kind] {
  const drawn = writer.draw(things, 2);
  return [at(drawn, 0), at(drawn, 1)];
}

export function one<Kind extends Named>(writer: Writer, things: readonly Kind[]): Kind {
  return at(writer.draw(things, 1), 0);
}

const THANKS: readonly Line[] = [
  line('감사합니다!', 'Merci !', 'Thank you!'),
  line('네, 맞아요! 고마워요.', 'Oui, c’est ça ! Merci.', 'Yes, that’s right! Thanks.'),
  line('정말 고마워요.', 'Merci beaucoup.', 'Thank you so much.'),
  line('한국어를 정말 잘해요!', 'Vous parlez vraiment bien coréen !', 'Your Korean is really good!'),
  line('고마워요. 또 오세요!', 'Merci. Revenez me voir !', 'Thanks. Come again!'),
  line('와, 최고예요!', 'Ouah, c’est génial !', 'Wow, you’re the best!'),
];

export function quest({ random }: Writer, giver: Townsperson, puzzle: Puzzle, ...request: Line[]): Quest {
  return { giver, request, thanks: [random.pick(THANKS)], ...puzzle };
}
