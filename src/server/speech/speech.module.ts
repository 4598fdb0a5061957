import { Module, type OnModuleInit } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { recordedTextOf } from '../../rules/speech/recordings.ts';
import { DAY_MS } from '../../rules/time.ts';
import { Clock } from '../clock.ts';
import { DeckHooks } from '../decks/deck-hooks.ts';
import { DecksModule } from '../decks/decks.module.ts';
import { PlayerHooks, providePlayerData } from '../players/player-hooks.ts';
import { PlayersModule } from '../players/players.module.ts';
import { eraseUnusedClips } from './clip-store.ts';
import { flagsPlayerData } from './flags.ts';
import { findSources } from './sources.ts';
import { SpeechHooks } from './speech-hooks.ts';
import { SpeechController } from './speech.controller.ts';
import { eraseAbandonedAdditions } from './voice/additions.ts';

@Module({
  imports: [PlayersModule, DecksModule],
  controllers: [SpeechController],
  providers: [providePlayerData(flagsPlayerData), SpeechHooks],
  exports: [SpeechHooks],
})
export class SpeechModule implements OnModuleInit {
  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
    private readonly players: PlayerHooks,
    private readonly decks: DeckHooks,
    private readonly hooks: SpeechHooks,
  ) {}

  onModuleInit(): void {
    const { manager } = this.dataSource;
    this.decks.audio.add(async (player, words) => {
      const spoken = words.map(({ id, korean }) => ({ text: recordedTextOf(korean), wordId: id }));
      return (await findSources(manager, this.hooks, player, spoken)).map(([best]) => best ?? null);
    });
    this.players.clearing.add(async () => {
      await eraseAbandonedAdditions(manager, new Date(this.clock.now() - DAY_MS));
      await eraseUnusedClips(manager);
    });
  }
}
