export type MascotMood = 'happy' | 'cheer' | 'sad' | 'think' | 'sleep';

export const FUR = '#ffa936';
export const CREAM = '#fff8ea';
/** Outlines and stripes: a warm brown is softer than ink. */
export const LINE = '#4a2629';
