import type { ReactElement } from 'react';
import { PACES } from '../../../rules/runs/tuning.ts';
import { defineText } from '../../i18n/text.ts';
import { Choices } from '../../ui/choices.tsx';
import { changeSettings, useSetting } from '../../state/settings.ts';

export const usePaceText = defineText('pace', {
  legend: { en: 'Pace', fr: 'Rythme' },
  help: { en: 'in keys a minute', fr: 'en touches par minute' },
  pace25: { en: 'Calm', fr: 'Calme' },
  pace40: { en: 'Breeze', fr: 'Brise' },
  pace70: { en: 'Wind', fr: 'Vent' },
  pace120: { en: 'Gale', fr: 'Rafale' },
  pace200: { en: 'Storm', fr: 'Tempête' },
  pace300: { en: 'Typhoon', fr: 'Typhon' },
  pace450: { en: 'Tornado', fr: 'Tornade' },
  pace600: { en: 'Lightning', fr: 'Éclair' },
});

export function PaceChoices(): ReactElement {
  const text = usePaceText();
  return (
    <Choices
      legend={text('legend')}
      help={text('help')}
      look="scale"
      choices={PACES.map((pace) => ({ value: pace, label: text(`pace${pace}`), detail: pace }))}
      value={useSetting('pace')}
      onChange={(pace) => changeSettings({ pace })}
    />
  );
}
