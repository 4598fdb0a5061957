import speaker from 'emoji:speaker-high-volume';
import { type ReactElement, useEffect, useState } from 'react';
import { defineText } from '../i18n/text.ts';
import { Emoji } from '../ui/emoji.tsx';
import { Note } from '../ui/states.tsx';
import { readStored, writeStored } from '../ui/storage.ts';
import { speak, useVoiceState } from './speech.ts';
import styles from './voice.module.css';

const TOLD_KEY = 'told-no-voice';

const useText = defineText('voice', {
  listen: { en: 'Listen to {{korean}}', fr: 'Écouter {{korean}}' },
  missing: {
    en: 'This browser has no Korean voice, so words are not spoken. You can add one in your device’s speech settings.',
    fr: 'Ce navigateur n’a pas de voix coréenne : les mots ne sont donc pas prononcés. Vous pouvez en ajouter une dans les réglages de synthèse vocale de votre appareil.',
  },
});

/** There only when the browser has a Korean voice. */
export function SpeakButton({ korean }: { korean: string }): ReactElement | null {
  const label = useText()('listen', { korean });
  if (useVoiceState() !== 'found') return null;
  return (
    <button
      type="button"
      className={styles.speak}
      aria-label={label}
      title={label}
      // A click leaves Enter to the screen's main action.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => speak(korean)}
    >
      <Emoji src={speaker} size={20} />
    </button>
  );
}

/** Says that there is no Korean voice, on the first screen that would have spoken and never again. */
export function NoVoiceNote(): ReactElement | null {
  const text = useText();
  const [wasTold] = useState(() => readStored(TOLD_KEY) === true);
  const tells = useVoiceState() === 'missing' && !wasTold;
  useEffect(() => {
    if (tells) writeStored(TOLD_KEY, true);
  }, [tells]);
  return tells ? <Note>{text('missing')}</Note> : null;
}
