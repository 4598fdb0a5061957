import type { CSSProperties, ReactElement, ReactNode } from 'react';
import type { Breed } from '../../../rules/zoo/trade/goods.ts';
import { AnimalPortrait } from '../../art/iso/species/animal-portrait.tsx';
import styles from './glasshouse.module.css';
import { Gourd, type GourdState } from './gourd.tsx';

const SPARKS = [...'ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅎ'];

function Pedestal({ parent }: { parent: Breed | undefined }): ReactElement {
  return (
    <span className={styles.pedestal} aria-hidden="true">
      {parent ? <AnimalPortrait species={parent.species} coat={parent.coat} size={110} /> : <i>?</i>}
    </span>
  );
}

interface Props {
  parents: readonly Breed[];
  state: GourdState;
  growth: number;
  /** Shown once the gourd is open. */
  young?: Breed | null;
  children?: ReactNode;
}

/** The scene of a breeding: two parents under the moon, and the gourd between them. */
export function Glasshouse({ parents, state, growth, young, children }: Props): ReactElement {
  return (
    <div className={styles.glasshouse} data-state={state}>
      <div className={styles.scene}>
        <Pedestal parent={parents[0]} />
        <span className={styles.bed} aria-hidden="true">
          {SPARKS.map((jamo, place) => (
            <b key={jamo} lang="ko" style={{ '--place': place } as CSSProperties}>
              {jamo}
            </b>
          ))}
          <Gourd state={state} growth={growth} />
          {state === 'open' && young && (
            <AnimalPortrait className={styles.young} species={young.species} coat={young.coat} size={150} />
          )}
        </span>
        <Pedestal parent={parents[1]} />
      </div>
      <div className={styles.caption}>{children}</div>
    </div>
  );
}
