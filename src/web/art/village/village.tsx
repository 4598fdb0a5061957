import { memo } from 'react';
import type { ReactElement } from 'react';
import { Foothills, Range } from '../parts/mountains.tsx';
import { InnHill, TempleHill, Valley } from './hills.tsx';
import { SkyLife, Sun } from './sky.tsx';
import styles from './village.module.css';

/** The backdrop of the menus. It fills its positioned parent, and never renders twice. */
export const Village = memo(function Village(): ReactElement {
  return (
    <div className={styles.village} aria-hidden="true">
      <Sun />
      <svg className={styles.mountains} viewBox="0 160 1600 440" preserveAspectRatio="xMidYMax slice">
        <Range distance="far" colour="#6fa3e2" mist="#d3f1f4" light={0.25} />
        <Range distance="middle" colour="#3fb0b0" mist="#c6efdc" light={0.22} />
        <Foothills colour="#6cc68c" />
      </svg>
      <Valley />
      <TempleHill />
      <InnHill />
      <div className={styles.sky}>
        <SkyLife />
      </div>
    </div>
  );
});
