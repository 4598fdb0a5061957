import { type CSSProperties, type ReactElement, useEffect, useState } from 'react';
import { type Block, depthAt, FIELD_WIDTH } from '../../../rules/runs/field.ts';
import { Spot } from '../../runs/field/field-view.tsx';
import styles from './fighters.module.css';
import type { BattleSession } from './session.ts';

const SHARD_TURNS = [0, 50, 130, 180, 230, 310];

/** The last word that the monster hurled, on its way up, and the shards of the last that was cleared. */
export function Sparks({ session }: { session: BattleSession }): ReactElement {
  const [hurled, setHurled] = useState<Block>();
  const [burst, setBurst] = useState<{ block: Block; depth: number }>();
  useEffect(
    () =>
      session.listenToAll((events, _, { battle }) => {
        for (const event of events) {
          if (event.type === 'field' && event.command.type === 'spawn' && battle.thrown?.kind === 'words')
            setHurled(event.command.block);
          if (event.type === 'result' && event.result.outcome === 'cleared')
            setBurst({ block: event.block, depth: depthAt(event.block, event.at) });
        }
      }),
    [session],
  );
  return (
    <>
      {hurled && (
        <Spot key={`hurled ${hurled.id}`} block={hurled} depth={0}>
          <i
            className={styles.hurled}
            style={{ '--across': (hurled.x + hurled.width / 2) / FIELD_WIDTH } as CSSProperties}
          />
        </Spot>
      )}
      {burst && (
        <Spot key={burst.block.id} {...burst}>
          {SHARD_TURNS.map((turn) => (
            <i key={turn} className={styles.shard} style={{ '--turn': `${turn}deg` } as CSSProperties} />
          ))}
        </Spot>
      )}
    </>
  );
}
