import { Module, type OnModuleInit } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { BUILT_IN_DECKS } from '../../content/words/index.ts';
import { exclusively } from '../database/exclusively.ts';
import { DecksController } from './decks.controller.ts';
import { DecksService } from './decks.service.ts';
import { seedDecks } from './seed-decks.ts';

@Module({ controllers: [DecksController], providers: [DecksService], exports: [DecksService] })
export class DecksModule implements OnModuleInit {
  constructor(private readonly dataSource: DataSource) {}

  onModuleInit(): Promise<void> {
    return exclusively(this.dataSource, (manager) => seedDecks(manager, BUILT_IN_DECKS));
  }
}
