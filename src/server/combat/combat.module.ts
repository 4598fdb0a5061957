import { Module } from '@nestjs/common';
import { CharacterModule } from '../character/character.module.ts';
import { CombatController } from './combat.controller.ts';
import { CombatService } from './combat.service.ts';

@Module({
  imports: [CharacterModule],
  controllers: [CombatController],
  providers: [CombatService],
})
export class CombatModule {}
