import { useEffect } from 'react';
import type { MonsterEntry } from '../../../content/monsters/index.ts';
import type { Line } from '../../../rules/combat/battle/plan.ts';
import type { BattleRun } from '../../../rules/combat/battle/state.ts';
import { isRunEvent } from '../../../rules/runs/engine.ts';
import { playCue, playMusic, setMusicIntensity, stopMusic } from '../../audio/sound.ts';
import { prefetch, speak } from '../../audio/speech/speech.ts';
import { battle as battleTrack } from '../../audio/tracks/battle.ts';
import { bossTracks } from '../../audio/tracks/bosses.ts';
import { sound } from '../../runs/game/feedback.ts';
import { useSelected } from '../../state/store.ts';
import { beatOf } from './choreography.ts';
import type { BattleSession } from './session.ts';

/** In a task of its own, so that it comes after the word that was just cleared, and cuts it short. */
export function sayLine(line: Line | undefined): void {
  if (line) setTimeout(() => void speak({ text: line.korean }));
}

/** The music rises as either side weakens. */
function intensityOf({ plan, battle }: BattleRun): number {
  const { hero, monster } = plan.battle;
  return 1 - Math.min(battle.heroHp / hero.powers.hpMax, battle.monsterHp / monster.hp);
}

export function useBattleSound(session: BattleSession, monster: MonsterEntry): void {
  const isPlaying = useSelected(session.state, (run) => !run.ending);
  const paused = useSelected(session.paused, Boolean);
  const intensity = useSelected(session.state, intensityOf);
  useEffect(() => {
    setMusicIntensity(intensity);
  }, [intensity]);
  useEffect(() => {
    if (!isPlaying || paused) return;
    playMusic(monster.boss ? bossTracks[monster.land] : battleTrack);
    return stopMusic;
  }, [isPlaying, paused, monster]);

  useEffect(() => {
    const { phases } = session.state.get().plan.battle.monster;
    prefetch(phases.map(({ line }) => ({ text: line.korean })));
    sayLine(monster.speech?.entrance);
    return session.listenToAll((events, before, after) => {
      for (const event of events) {
        if (event.type === 'end' && event.ending === 'time') playCue('defeat');
        else if (isRunEvent(event)) sound(event, before, after);
        for (const cue of beatOf(event)?.cues ?? []) playCue(cue);
        if (event.type === 'phase') sayLine(phases[event.phase - 1]?.line);
      }
    });
  }, [session, monster]);
}
