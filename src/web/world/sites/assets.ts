import cyclone from 'emoji:cyclone';
import frog from 'emoji:frog';
import giraffe from 'emoji:giraffe';
import houses from 'emoji:houses';
import park from 'emoji:national-park';
import uniform from 'emoji:martial-arts-uniform';
import lantern from 'emoji:red-paper-lantern';
import scroll from 'emoji:scroll';
import testTube from 'emoji:test-tube';
import type { SiteType } from '../../../rules/world/site.ts';

/** The ids are the specification's file names, though no such file exists: all is drawn or synthesised. */
export const SITE_ICONS: Record<SiteType | 'scenery', { readonly id: string; readonly src: string }> = {
  zoo: { id: 'site_icon_zoo.png', src: giraffe },
  city: { id: 'site_icon_city.png', src: houses },
  laboratory: { id: 'site_icon_lab.png', src: testTube },
  dojo: { id: 'site_icon_dojo.png', src: uniform },
  quiz: { id: 'site_icon_quiz.png', src: scroll },
  duel: { id: 'site_icon_duel.png', src: cyclone },
  lair: { id: 'site_icon_lair.png', src: frog },
  event: { id: 'site_icon_event.png', src: lantern },
  scenery: { id: 'site_icon_scenery.png', src: park },
};

export const TOOLTIP_ASSETS = {
  jingle: 'ui_tooltip_soft.mp3',
  pop: 'pop.mp3',
  fade: 'tooltip_fade.webm',
} as const;
