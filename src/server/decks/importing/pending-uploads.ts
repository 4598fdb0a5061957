import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import type { DeckUpload, ImportChoices } from '../../../api/deck-import.ts';
import type { Player } from '../../../api/players.ts';
import { type Claim, Cluster, clusterUnavailable } from '../../cluster/cluster.ts';
import { uploadKeyOf, uploadNotFound, UploadsService } from './uploads.service.ts';

const TOPIC = 'upload';

type Question = { readonly player: Player; readonly id: string } & (
  { readonly action: 'find' | 'cancel' } | { readonly action: 'start'; readonly choices: ImportChoices }
);

/** A file stays in the process that received it. What is asked of it elsewhere is passed on. */
@Injectable()
export class PendingUploads {
  constructor(
    private readonly uploads: UploadsService,
    private readonly cluster: Cluster,
  ) {
    cluster.answer(TOPIC, (question: Question) => this.askHere(question));
  }

  async hold(player: Player, request: FastifyRequest): Promise<DeckUpload> {
    if (!this.cluster.isAvailable) throw clusterUnavailable();
    const upload = await this.uploads.hold(player, request);
    try {
      await this.announce(player, upload.id);
    } catch (error) {
      if (this.uploads.holds(player, upload.id)) await this.uploads.cancel(player, upload.id);
      throw error;
    }
    return upload;
  }

  async ask(question: Question): Promise<DeckUpload> {
    const { player, id } = question;
    if (this.uploads.holds(player, id)) return this.askHere(question);
    const claim = await this.cluster.claims.find(uploadKeyOf(player.id));
    const upload =
      claim?.value === id && (await this.cluster.ask<DeckUpload>(claim.processId, TOPIC, question));
    if (!upload) throw uploadNotFound();
    return upload;
  }

  /** A player has one upload, so the last one is dropped wherever it is. */
  private async announce(player: Player, id: string, former?: Claim): Promise<void> {
    if (!this.uploads.holds(player, id)) return;
    const holder = await this.cluster.claims.take(uploadKeyOf(player.id), id, former?.value);
    if (!holder) return;
    const question: Question = { action: 'cancel', player, id: holder.value };
    // If it has gone or cannot be reached, it expires by itself.
    await this.cluster.ask(holder.processId, TOPIC, question).catch(() => undefined);
    await this.announce(player, id, holder);
  }

  private askHere(question: Question): Promise<DeckUpload> | DeckUpload {
    const { player, id } = question;
    if (question.action === 'start') return this.uploads.start(player, id, question.choices);
    return this.uploads[question.action](player, id);
  }
}
