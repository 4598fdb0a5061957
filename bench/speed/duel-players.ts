import { once } from 'node:events';
import { Client, type Room } from 'colyseus.js';
import { WebSocket } from 'ws';
import type { Reservation } from '../../src/api/duel.ts';
import { DUEL_CHANNEL, type ServerMessage } from '../../src/api/duel-socket.ts';
import { type Bot, nextWake, showBot, startBot, wakeBot } from '../../src/rules/duel/bot.ts';
import { profileAt } from '../../src/rules/duel/bots.ts';
import type { DuelEvent, DuelInput } from '../../src/rules/duel/events.ts';
import type { Seat } from '../../src/rules/duel/plan.ts';

export const KEYS_PER_MINUTE = 200;

/** A message that a player sent. Players 0 and 1 share the first room, and so on. */
export interface Sent {
  readonly player: number;
  readonly at: number;
  readonly text: string;
  readonly isAttack: boolean;
}

/** Notes what is sent, and how long each attack takes to reach the opponent. */
export class Traffic {
  sent: Sent[] = [];
  delays: number[] = [];
  private readonly attackedAt = new Map<number, number>();

  noteSent(message: Omit<Sent, 'at'>): void {
    const at = performance.now();
    this.sent.push({ ...message, at });
    if (message.isAttack) this.attackedAt.set(message.player, at);
  }

  noteAttackOn(player: number): void {
    this.delays.push(performance.now() - this.attackedAt.get(player ^ 1)!);
  }
}

export interface Player {
  /** Stops typing. */
  rest(): void;
  leave(): Promise<unknown>;
}

export interface TypistListener {
  onSent(text: string, input: DuelInput, seq: number): void;
  onEvent?(event: DuelEvent, seat: Seat): void;
}

/** A model typist plays the duel of a real socket. Returns the way to stop them. */
export function typeDuel(room: Room, keysPerMinute: number, listener: TypistListener): () => void {
  let bot: Bot | undefined;
  let timer: NodeJS.Timeout | undefined;
  let [startedAt, seq] = [0, 0];
  const now = (): number => Math.round(performance.now() - startedAt);

  const schedule = (): void => {
    clearTimeout(timer);
    if (bot && !bot.view.end) timer = setTimeout(act, Math.max(0, nextWake(bot) - now()));
  };
  const act = (): void => {
    const { bot: next, input } = wakeBot(bot!, now());
    bot = next;
    if (input) {
      const text = JSON.stringify({ type: 'input', seq: ++seq, input });
      listener.onSent(text, input, seq);
      room.send(DUEL_CHANNEL, text);
    }
    schedule();
  };

  room.onMessage(DUEL_CHANNEL, (message: ServerMessage) => {
    if (message.type === 'snapshot' && message.plan) {
      startedAt = performance.now() - message.now;
      bot = startBot(profileAt(keysPerMinute, 'attack'), message.plan, message.seat!);
    }
    if (!bot || !('events' in message)) return;
    for (const event of message.events) {
      listener.onEvent?.(event, bot.seat);
      bot = showBot(bot, event, now());
    }
    schedule();
  });
  return () => {
    bot = undefined;
    clearTimeout(timer);
  };
}

export async function play(
  port: number,
  reservation: Reservation,
  player: number,
  traffic: Traffic,
): Promise<Player> {
  const room = await new Client(`ws://127.0.0.1:${port}`).consumeSeatReservation(reservation);
  const rest = typeDuel(room, KEYS_PER_MINUTE, {
    onSent: (text, { type }) => traffic.noteSent({ player, text, isAttack: type === 'attack' }),
    onEvent(event, seat) {
      if (event.type === 'attack' && event.seat !== seat) traffic.noteAttackOn(player);
    },
  });
  return { rest, leave: () => room.leave() };
}

export interface RelayPlayer {
  send(message: Sent): void;
  leave(): Promise<unknown>;
}

export async function joinRelay(port: number, player: number, traffic: Traffic): Promise<RelayPlayer> {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/${player >> 1}`);
  // A first byte tells who sent a frame, since the relay gives it to both.
  socket.on('message', (frame: Buffer) => {
    if (frame[0] !== (player & 1) && frame.includes('"attack"')) traffic.noteAttackOn(player);
  });
  await once(socket, 'open');
  return {
    send(message) {
      traffic.noteSent(message);
      socket.send(Buffer.from(String.fromCharCode(player & 1) + message.text));
    },
    leave() {
      socket.close();
      return once(socket, 'close');
    },
  };
}
