import bow from 'emoji:bow-and-arrow';
import coin from 'emoji:coin';
import crystalBall from 'emoji:crystal-ball';
import dagger from 'emoji:dagger';
import droplet from 'emoji:droplet';
import clover from 'emoji:four-leaf-clover';
import star from 'emoji:glowing-star';
import bolt from 'emoji:high-voltage';
import heart from 'emoji:red-heart';
import type { Stat } from '../../rules/character/stats.ts';

export const RESOURCE_ICONS = { hp: heart, endurance: bolt, xp: star, mana: droplet, gold: coin };

export type Resource = keyof typeof RESOURCE_ICONS;

export const STAT_ICONS: Readonly<Record<Stat, string>> = {
  force: dagger,
  agility: bow,
  intelligence: crystalBall,
  luck: clover,
  vitality: heart,
};
