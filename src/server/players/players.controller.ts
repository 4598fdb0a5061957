import { Controller } from '@nestjs/common';
import type { Player } from '../../api/players.ts';
import { Route, type Call } from '../http/route.ts';
import { PlayersService } from './players.service.ts';
import { readSessionCookie, writeSessionCookie } from './session-cookie.ts';

@Controller()
export class PlayersController {
  constructor(private readonly players: PlayersService) {}

  @Route('POST /api/auth/guest')
  async enterAsGuest({ player, body, reply }: Call<'POST /api/auth/guest'>): Promise<Player> {
    const token = readSessionCookie(reply.request);
    const session = player && token ? { player, token } : await this.players.createGuest(body);
    // A returning player gets the cookie again, which starts its lifetime anew.
    writeSessionCookie(reply, session.token);
    return session.player;
  }

  @Route('PATCH /api/app/player')
  update({ player, body }: Call<'PATCH /api/app/player'>): Promise<Player> {
    return this.players.update(player, body);
  }
}
