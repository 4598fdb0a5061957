import { Controller } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { Player, PlayerStatus } from '../../api/players.ts';
import { Route, type Call } from '../http/route.ts';
import { PlayersService } from './players.service.ts';
import { readSessionCookie, writeSessionCookie } from './session-cookie.ts';

@Controller()
export class PlayersController {
  constructor(
    private readonly players: PlayersService,
    private readonly dataSource: DataSource,
  ) {}

  @Route('POST /api/auth/guest')
  async enterAsGuest({ player, body, reply }: Call<'POST /api/auth/guest'>): Promise<Player> {
    const token = readSessionCookie(reply.request);
    const session = player && token ? { player, token } : await this.players.createGuest(body);
    // A returning player gets the cookie again, which starts its lifetime anew.
    writeSessionCookie(reply, session.token);
    return session.player;
  }

  @Route('GET /api/app/player')
  status({ player }: Call<'GET /api/app/player'>): Promise<PlayerStatus> {
    return this.players.statusOf(this.dataSource.manager, player.id);
  }

  @Route('PATCH /api/app/player')
  update({ player, body }: Call<'PATCH /api/app/player'>): Promise<Player> {
    return this.players.update(player, body);
  }
}
