// How each event of a battle is seen and heard. It draws nothing itself.
import { SPELLS } from '../../../rules/combat/battle/spells.ts';
import type { BattleEvent } from '../../../rules/combat/battle/state.ts';
import type { StrikeKind } from '../../art/strikes.tsx';
import type { CueName } from '../../audio/sound.ts';
import { STRIKE_ARTS, STRIKE_CUES } from '../attacks.ts';
import type { MoveName } from './moves.ts';

export type Side = 'hero' | 'monster';

/** What shows on the fighter who is hit, healed or spared. */
export interface Mark {
  readonly on: Side;
  /** The change in hit points. */
  readonly change: number;
  readonly label?:
    | 'critical'
    | 'weakness'
    | 'guarded'
    | 'blocked'
    | 'counter'
    | 'dodge'
    | 'warded'
    | 'riposte'
    | 'hint'
    | 'extraGold';
  readonly strike?: StrikeKind;
  readonly weight?: 'light' | 'heavy';
}

export interface Beat extends Partial<Record<Side, MoveName>> {
  readonly cues: readonly CueName[];
  readonly mark?: Mark;
}

function strikeBeat({ attack, damage, critical, effect }: BattleEvent & { type: 'strike' }): Beat {
  const isLight = effect === 'blocked' || effect === 'guarded';
  const isHeavy = !isLight && (critical || effect === 'counter');
  return {
    cues: isLight ? ['blocked'] : isHeavy ? [STRIKE_CUES[attack], 'critical'] : [STRIKE_CUES[attack]],
    hero: attack === 'melee' ? 'dash' : 'shoot',
    monster: isLight ? 'brace' : isHeavy ? 'stagger' : 'reel',
    mark: {
      on: 'monster',
      change: -damage,
      label: critical && !isLight ? 'critical' : effect === 'plain' ? undefined : effect,
      strike: STRIKE_ARTS[attack],
      weight: isLight ? 'light' : isHeavy ? 'heavy' : undefined,
    },
  };
}

function spellBeat({ spell, damage, healed }: BattleEvent & { type: 'spell' }): Beat {
  if (damage > 0) {
    const mark = { on: 'monster', change: -damage, strike: 'spell', weight: 'heavy' } as const;
    return { cues: ['fire'], hero: 'shoot', monster: 'stagger', mark };
  }
  const label = SPELLS[spell].wards ? 'warded' : healed > 0 ? undefined : 'extraGold';
  const cue = label === 'extraGold' ? 'coins' : 'charm';
  return { cues: [cue], hero: 'cheer', mark: { on: 'hero', change: healed, label } };
}

export function beatOf(event: BattleEvent): Beat | null {
  switch (event.type) {
    case 'strike':
      return strikeBeat(event);
    case 'spell':
      return spellBeat(event);
    case 'blow': {
      const label = event.cause === 'landed' ? undefined : event.cause;
      const mark = { on: 'hero', change: -event.damage, label, strike: 'splash' } as const;
      return { cues: ['hurt'], hero: 'reel', monster: 'dash', mark };
    }
    case 'dodge':
      return {
        cues: ['dodge'],
        hero: 'leap',
        monster: 'dash',
        mark: { on: 'hero', change: 0, label: 'dodge' },
      };
    case 'warded':
      return {
        cues: ['blocked'],
        hero: 'brace',
        monster: 'dash',
        mark: { on: 'hero', change: 0, label: 'warded' },
      };
    case 'monsterHeals':
      return { cues: ['charm'], mark: { on: 'monster', change: event.amount } };
    case 'throw':
      return event.thrown.kind === 'words' ? { cues: ['hurl'], monster: 'shoot' } : null;
    case 'trick':
      return { cues: ['trick'] };
    case 'guard':
      return { cues: ['attackOpen'] };
    case 'phase':
      return { cues: ['phase'], monster: 'roar' };
    case 'switch':
    case 'spellbook':
      return { cues: ['click'], hero: 'hop' };
    default:
      return null;
  }
}
