export type CueName =
  | 'key'
  | 'wrongKey'
  | 'clear'
  | 'comboUp'
  | 'miss'
  | 'hint'
  | 'land'
  | 'danger'
  | 'tier'
  | 'start'
  | 'pause'
  | 'victory'
  | 'defeat'
  | 'newBest'
  | 'levelUp'
  | 'reward'
  | 'click';
export type TrackName = 'solo';
export interface Volumes {
  music: number;
  effects: number;
}

// The interface comes first so that screens can import it; the synthesis follows.
export const setVolumes: (volumes: Volumes) => void = () => {};
export const playCue: (name: CueName, options?: { step?: number }) => void = () => {};
export const playMusic: (track: TrackName) => void = () => {};
export const stopMusic: () => void = () => {};
export const setMusicIntensity: (intensity: number) => void = () => {};
