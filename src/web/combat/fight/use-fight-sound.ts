import { useEffect } from 'react';
import type { Fight } from '../../../api/combat.ts';
import { type CueName, playCue, playMusic, setMusicIntensity, stopMusic } from '../../audio/sound.ts';
import { duel } from '../../audio/tracks/duel.ts';
import { STRIKE_CUES } from '../attacks.ts';
import { type Beat, type BeatKind, isOver } from './script.ts';

function cuesOf(kind: BeatKind, { attackType, winner }: Fight): CueName[] {
  const cues: Partial<Record<BeatKind, CueName[]>> = {
    ready: ['start'],
    monsterHurt: [STRIKE_CUES[attackType]],
    critical: [STRIKE_CUES[attackType], 'critical'],
    heroHurt: ['hurt'],
    dodge: ['dodge'],
    fall: ['land'],
    result: winner === 'player' ? ['victory', 'coins'] : ['defeat'],
    levelUp: ['levelUp'],
  };
  return cues[kind] ?? [];
}

/** A cue for each beat, over music that rises as either side weakens. */
export function useFightSound(fight: Fight, beat: Beat): void {
  const isRaging = !isOver(beat);
  useEffect(() => {
    if (!isRaging) return;
    playMusic(duel);
    return stopMusic;
  }, [isRaging]);

  useEffect(() => {
    const { playerHpMax, monsterHp } = fight.start;
    setMusicIntensity(1 - Math.min(beat.playerHp / playerHpMax, beat.monsterHp / monsterHp));
    for (const cue of cuesOf(beat.kind, fight)) playCue(cue);
  }, [fight, beat]);
}
