import { memo } from 'react';
import type { ReactElement } from 'react';
import { Range } from '../parts/mountains.tsx';
import { InnHill, TempleHill, Valley } from './hills.tsx';
import { SkyLife, Sun } from './sky.tsx';
import styles from './village.module.css';

/** The backdrop of the menus. It fills its positioned parent, and never renders twice. */
export const Village = memo(function Village(): ReactElement {
  return (
    <div className={styles.village} aria-hidden="true">
      <Sun />
      <svg className={styles.mountains} viewBox="0 160 1600 440" preserveAspectRatio="xMidYMax slice">
        <Range distance="far" colour="#7fb2e6" mist="#d8f3f2" />
        <Range distance="middle" colour="#55b5b8" mist="#cdf0dc" />
        <Range distance="near" colour="#5cbd8c" mist="#a9e0a0" />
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
