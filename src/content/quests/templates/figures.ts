import { nativeCount, sinoCount, sinoNumber } from '../../../rules/korean/numbers.ts';
import type { Template, Writer } from '../../../rules/quests/daily.ts';
import { line } from '../line.ts';
import { clock, dial, pay, pick } from '../puzzles.ts';
import { at } from '../../../rules/lists.ts';
import { OBJECTS, SNACKS, type Ware, WARES, WEEKDAYS } from '../things.ts';
import { counted, itIs, one, quest, time, topic, two, won } from './phrases.ts';

const WELCOME = line('어서 오세요!', 'Bienvenue !', 'Welcome!');

/** Near the usual one, with two figures at most. */
function priceOf({ random }: Writer, { price }: Ware): number {
  const step = price >= 10_000 ? 1000 : 100;
  return Math.max(1, Math.round((price * random.between(70, 130)) / 100 / step)) * step;
}

export const price: Template = {
  id: 'price',
  family: 'pay',
  grammar: ['sino-numbers'],
  things: WARES,
  write(writer) {
    const ware = one(writer, WARES);
    const amount = priceOf(writer, ware);
    const cost = won(amount);
    const said = line(
      `${topic(ware)} ${itIs(cost)}.`,
      `${ware.one.fr}, c’est ${cost.fr}.`,
      `${ware.one.en} is ${cost.en}.`,
    );
    return quest(writer, 'grocer', pay(amount), WELCOME, said);
  },
};

export const total: Template = {
  id: 'total',
  family: 'pay',
  grammar: ['sino-numbers', 'counters'],
  things: SNACKS,
  write(writer) {
    const ware = one(writer, SNACKS);
    const [amount, count] = [ware.price, writer.random.between(2, 4)];
    const [cost, order] = [won(amount), counted(ware, count)];
    return quest(
      writer,
      'grocer',
      pay(amount * count),
      line(
        `${topic(ware)} ${nativeCount(1, ware.counter)}에 ${itIs(cost)}.`,
        `${ware.one.fr}, c’est ${cost.fr}.`,
        `${ware.one.en} is ${cost.en}.`,
      ),
      line(`${order.korean}, 여기 있어요.`, `Voici ${order.fr}.`, `Here are ${order.en}.`),
    );
  },
};

export const bill: Template = {
  id: 'bill',
  family: 'pay',
  grammar: ['sino-numbers', 'and'],
  things: SNACKS,
  write(writer) {
    const [first, second] = two(writer, SNACKS);
    const [a, b] = [won(first.price), won(second.price)];
    return quest(
      writer,
      'cook',
      pay(first.price + second.price),
      line(
        `${topic(first)} ${a.korean}이고, ${topic(second)} ${itIs(b)}.`,
        `${first.one.fr}, c’est ${a.fr}, et ${second.one.fr}, ${b.fr}.`,
        `${first.one.en} is ${a.en}, and ${second.one.en} is ${b.en}.`,
      ),
      line('같이 계산하세요.', 'Réglez le tout ensemble.', 'Please pay for both together.'),
    );
  },
};

export const discount: Template = {
  id: 'discount',
  family: 'pay',
  grammar: ['sino-numbers', 'favour', 'promise'],
  things: OBJECTS,
  write(writer) {
    const ware = one(writer, OBJECTS);
    const amount = priceOf(writer, ware);
    const off = writer.random.between(1, 3) * (amount >= 10_000 ? 1000 : 100);
    const [cost, gift] = [won(amount), won(off)];
    return quest(
      writer,
      'grocer',
      pay(amount - off),
      line(
        `이 ${topic(ware)} ${itIs(cost)}.`,
        `${ware.one.fr}, c’est ${cost.fr}.`,
        `${ware.one.en} is ${cost.en}.`,
      ),
      line(
        `자주 오시니까 ${gift.korean} 깎아 드릴게요.`,
        `Comme vous venez souvent, je vous fais ${gift.fr} de réduction.`,
        `As you come so often, I’ll take ${gift.en} off.`,
      ),
    );
  },
};

export const doorNumber: Template = {
  id: 'door-number',
  family: 'dial',
  grammar: ['sino-numbers'],
  write(writer) {
    const { random } = writer;
    const [flat, bus] = [random.between(1, 12) * 100 + random.between(1, 9), random.between(11, 799)];
    if (random.chance(500))
      return quest(
        writer,
        random.pick(['grandmother', 'child']),
        dial(flat),
        line('우리 집에 오세요.', 'Venez chez moi.', 'Come to my place.'),
        line(
          `우리 집은 ${sinoCount(flat, '호')}예요.`,
          `J’habite au numéro ${flat}.`,
          `I live at number ${flat}.`,
        ),
      );
    return quest(
      writer,
      'officer',
      dial(bus),
      line('시장에 가요?', 'Vous allez au marché ?', 'Are you going to the market?'),
      line(`${sinoCount(bus, '번')} 버스를 타세요.`, `Prenez le bus ${bus}.`, `Take the number ${bus} bus.`),
    );
  },
};

export const doorCode: Template = {
  id: 'door-code',
  family: 'dial',
  grammar: [],
  things: [...'일이삼사오육칠팔구'].map((korean) => ({ korean })),
  write(writer) {
    const all = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((digit) => ({ digit, korean: sinoNumber(digit) }));
    const digits = writer.draw(all, 4);
    const written = digits.map(({ digit }) => digit).join(', ');
    const korean = digits.map((each) => each.korean).join(', ');
    return quest(
      writer,
      writer.random.pick(['doctor', 'grocer', 'officer']),
      dial(Number(written.replaceAll(', ', ''))),
      line(`비밀번호는 ${itIs({ korean })}.`, `Le code est ${written}.`, `The code is ${written}.`),
    );
  },
};

export const meeting: Template = {
  id: 'meeting',
  family: 'clock',
  grammar: ['clock'],
  write(writer) {
    const { random } = writer;
    const [hour, minute] = [random.between(1, 12), random.pick([0, 0, 30, 30, 10, 15, 20, 40, 45, 50])];
    const { korean, fr, en } = time(hour < 8 ? hour + 12 : hour, minute);
    const [giver, said] = random.pick([
      [
        'child',
        line(
          `내일 ${korean}에 같이 놀아요!`,
          `On joue ensemble demain à ${fr} !`,
          `Let’s play tomorrow at ${en}!`,
        ),
      ],
      [
        'doctor',
        line(`${korean}에 병원에 오세요.`, `Venez à l’hôpital à ${fr}.`, `Come to the hospital at ${en}.`),
      ],
      [
        'officer',
        line(`기차는 ${korean}에 출발해요.`, `Le train part à ${fr}.`, `The train leaves at ${en}.`),
      ],
      ['farmer', line(`우리 ${korean}에 만나요.`, `Retrouvons-nous à ${fr}.`, `Let’s meet at ${en}.`)],
    ] as const);
    return quest(writer, giver, clock(hour, minute), said);
  },
};

export const openingHours: Template = {
  id: 'opening-hours',
  family: 'clock',
  grammar: ['clock', 'from-until'],
  write(writer) {
    const { random } = writer;
    const opens = [random.between(7, 11), random.pick([0, 30])] as const;
    const closes = [random.between(2, 6), random.pick([0, 30])] as const;
    const [from, until, isEarly] = [time(...opens), time(closes[0] + 12, closes[1]), random.chance(500)];
    return quest(
      writer,
      random.pick(['grocer', 'doctor', 'cook']),
      isEarly ? clock(...opens) : clock(...closes),
      line(
        `저는 ${from.korean}부터 ${until.korean}까지 일해요.`,
        `Je travaille de ${from.fr} à ${until.fr}.`,
        `I work from ${from.en} to ${until.en}.`,
      ),
      isEarly
        ? line(
            '제 일은 몇 시에 시작해요?',
            'À quelle heure commence mon travail ?',
            'What time does my work start?',
          )
        : line(
            '제 일은 몇 시에 끝나요?',
            'À quelle heure finit mon travail ?',
            'What time does my work end?',
          ),
    );
  },
};

export const earlyOrLate: Template = {
  id: 'early-or-late',
  family: 'clock',
  grammar: ['clock', 'before-after'],
  write(writer) {
    const { random } = writer;
    const [hour, gap, isBefore] = [
      random.between(2, 9),
      random.pick([5, 10, 15, 20, 30]),
      random.chance(500),
    ];
    const [{ korean, fr, en }, minutes] = [time(hour + 12, 0), sinoCount(gap, '분')];
    const film = isBefore
      ? [
          line(`영화가 ${korean}에 시작해요.`, `Le film commence à ${fr}.`, `The film starts at ${en}.`),
          line(
            `영화가 시작하기 ${minutes} 전에 만나요.`,
            `Retrouvons-nous ${gap} minutes avant le début.`,
            `Let’s meet ${gap} minutes before it starts.`,
          ),
        ]
      : [
          line(`수업이 ${korean}에 끝나요.`, `Le cours finit à ${fr}.`, `My class ends at ${en}.`),
          line(
            `수업이 끝나고 ${minutes} 후에 만나요.`,
            `Retrouvons-nous ${gap} minutes après la fin.`,
            `Let’s meet ${gap} minutes after it ends.`,
          ),
        ];
    return quest(writer, 'child', isBefore ? clock(hour - 1, 60 - gap) : clock(hour, gap), ...film);
  },
};

export const weekday: Template = {
  id: 'weekday',
  family: 'day',
  grammar: ['when'],
  things: WEEKDAYS,
  write(writer) {
    const day = one(writer, WEEKDAYS);
    const [ahead, invitation] = writer.random.pick([
      [1, line('내일 다시 오세요.', 'Revenez demain.', 'Come back tomorrow.')],
      [2, line('모레 다시 오세요.', 'Revenez après-demain.', 'Come back the day after tomorrow.')],
    ] as const);
    return quest(
      writer,
      writer.random.pick(['doctor', 'grocer', 'officer']),
      pick(['day', at(WEEKDAYS, (WEEKDAYS.indexOf(day) + ahead) % WEEKDAYS.length), WEEKDAYS]),
      line(`오늘은 ${itIs(day)}.`, `Aujourd’hui, c’est ${day.fr}.`, `Today is ${day.en}.`),
      line('지금은 너무 바빠요.', 'Pour l’instant, j’ai trop à faire.', 'I’m too busy just now.'),
      invitation,
    );
  },
};
