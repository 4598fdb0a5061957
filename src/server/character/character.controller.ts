import { Controller } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { Character } from '../../api/character.ts';
import { Route, type Call } from '../http/route.ts';
import { CharacterRow } from './character.entity.ts';
import { describeCharacter } from './describe-character.ts';

@Controller()
export class CharacterController {
  constructor(private readonly dataSource: DataSource) {}

  @Route('GET /api/character')
  async read({ player }: Call<'GET /api/character'>): Promise<Character> {
    const hero = await this.dataSource.manager.findOneByOrFail(CharacterRow, { id: player.id });
    return describeCharacter(player.name, hero);
  }
}
