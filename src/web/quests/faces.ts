import child from 'emoji:child';
import cook from 'emoji:cook';
import farmer from 'emoji:farmer';
import doctor from 'emoji:health-worker';
import grandmother from 'emoji:old-woman';
import grocer from 'emoji:person-tipping-hand';
import officer from 'emoji:police-officer';
import type { Townsperson } from '../../rules/quests/quest.ts';

export const FACES: Readonly<Record<Townsperson, string>> = {
  grandmother,
  child,
  cook,
  grocer,
  farmer,
  doctor,
  officer,
};
