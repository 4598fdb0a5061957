import { Module, type OnApplicationBootstrap, type OnModuleInit } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { BUILT_IN_DECKS } from '../../content/words/index.ts';
import { exclusively } from '../database/exclusively.ts';
import { providePlayerData } from '../players/player-hooks.ts';
import { PlayersModule } from '../players/players.module.ts';
import { DeckHooks } from './deck-hooks.ts';
import { DecksController } from './decks.controller.ts';
import { DecksService } from './decks.service.ts';
import { DeckWordsService } from './editing/deck-words.service.ts';
import { EditingController } from './editing/editing.controller.ts';
import { OwnDecksService } from './editing/own-decks.service.ts';
import { Drafts } from './importing/drafts.ts';
import { Importer } from './importing/importer.ts';
import { ImportingController } from './importing/importing.controller.ts';
import { PendingUploads } from './importing/pending-uploads.ts';
import { UploadFiles } from './importing/upload-files.ts';
import { UploadsService } from './importing/uploads.service.ts';
import { linkOlderDecks } from './linking.ts';
import { seedDecks } from './seed-decks.ts';
import { DictionaryController } from './dictionary.controller.ts';
import { SharingController } from './sharing/sharing.controller.ts';
import { SharingService } from './sharing/sharing.service.ts';
import { decksPlayerData } from './player-data.ts';

@Module({
  imports: [PlayersModule],
  controllers: [
    DecksController,
    EditingController,
    ImportingController,
    SharingController,
    DictionaryController,
  ],
  providers: [
    providePlayerData(decksPlayerData),
    DecksService,
    OwnDecksService,
    DeckWordsService,
    SharingService,
    UploadFiles,
    UploadsService,
    PendingUploads,
    Importer,
    Drafts,
    DeckHooks,
  ],
  exports: [DecksService, DeckHooks],
})
export class DecksModule implements OnModuleInit, OnApplicationBootstrap {
  constructor(
    private readonly dataSource: DataSource,
    private readonly hooks: DeckHooks,
  ) {}

  onModuleInit(): Promise<void> {
    return exclusively(this.dataSource, (manager) => seedDecks(manager, BUILT_IN_DECKS));
  }

  /** By now the importer has finished the imports that were cut short, and every feature listens to the hooks. */
  onApplicationBootstrap(): Promise<void> {
    return linkOlderDecks(this.dataSource, this.hooks);
  }
}
