import { Module } from '@nestjs/common';
import { Rosters } from './rosters.ts';

@Module({ providers: [Rosters], exports: [Rosters] })
export class ClassesModule {}
