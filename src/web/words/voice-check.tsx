import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { shortNameOf } from '../../rules/speech/voices.ts';
import { voices } from '../audio/speech/device-voice.ts';
import { speak, useAwaitsCheck, useHasVoice, useWorldHasVoice } from '../audio/speech/speech.ts';
import { defineText } from '../i18n/text.ts';
import { changeSettings, useSetting } from '../state/settings.ts';
import { readStored, writeStored } from '../state/storage.ts';
import { useSelected } from '../state/store.ts';
import { Button } from '../ui/button.tsx';
import { MixedText } from '../ui/mixed-text.tsx';
import { Note } from '../ui/states.tsx';
import styles from './voice-check.module.css';
import { useVoiceHelp } from './voice-help.ts';

const TOLD_KEY = 'told-no-voice';
const GREETING = { text: '안녕하세요' };

const useText = defineText('voice', {
  offer: {
    en: 'The game can say each word aloud. First, a quick check of this device’s voice.',
    fr: 'Le jeu peut prononcer chaque mot. Vérifions d’abord la voix de cet appareil.',
  },
  online: {
    en: 'The game can say each word aloud with an online voice, {{name}}. Each word spoken is then sent to its maker.',
    fr: 'Le jeu peut prononcer chaque mot avec une voix en ligne, {{name}}. Chaque mot prononcé est alors envoyé à son éditeur.',
  },
  another: { en: 'There is another voice to try.', fr: 'Il reste une autre voix à essayer.' },
  play: { en: 'Play a word', fr: 'Écouter un mot' },
  agree: { en: 'Agree and play a word', fr: 'Accepter et écouter un mot' },
  refuse: { en: 'No online voice', fr: 'Pas de voix en ligne' },
  decline: { en: 'No, thanks', fr: 'Non, merci' },
  question: {
    en: 'Did you hear 안녕하세요 (“annyeonghaseyo”) in Korean?',
    fr: 'Avez-vous entendu 안녕하세요 (« annyeonghaseyo ») en coréen ?',
  },
  yes: { en: 'Yes, I heard it', fr: 'Oui, je l’ai entendu' },
  no: { en: 'No', fr: 'Non' },
  again: { en: 'Play it again', fr: 'Réécouter' },
  unheard: {
    en: 'No voice spoke Korean. Check that the sound is on.',
    fr: 'Aucune voix n’a parlé coréen. Vérifiez que le son est activé.',
  },
  retry: { en: 'Check again', fr: 'Vérifier à nouveau' },
  missing: {
    en: 'This browser has no Korean voice to use.',
    fr: 'Ce navigateur n’a pas de voix coréenne utilisable.',
  },
});

type Answer = Parameters<ReturnType<typeof useText>>[0];

function Prompt({
  answers,
  start,
  children,
}: {
  answers: Partial<Record<Answer, () => void>>;
  /** The answer that moves on toward play. It is never the one that agrees to an online voice. */
  start: Answer | null;
  children: ReactNode;
}): ReactElement {
  const text = useText();
  return (
    <Note>
      <div className={styles.offer}>
        <p>{children}</p>
        {Object.entries(answers).map(([answer, onClick], index) => (
          <Button
            // By place, so that a keyboard's focus stays from one step to the next.
            key={index}
            size="small"
            tone={index === 0 ? 'teal' : undefined}
            data-testid={answer === start ? 'start' : undefined}
            // The typing field keeps the focus.
            onMouseDown={(event) => event.preventDefault()}
            onClick={onClick}
          >
            {text(answer as Answer)}
          </Button>
        ))}
      </div>
    </Note>
  );
}

/** Plays a greeting in this voice. */
export function tryVoice(voice: SpeechSynthesisVoice): void {
  void speak(GREETING, { voice });
}

/** Goes through the voices, best first, until the player hears one speak Korean: a device may list one that it lacks. */
function VoiceTrial({
  among,
  isNeeded,
}: {
  among: readonly SpeechSynthesisVoice[];
  isNeeded: boolean;
}): ReactElement | null {
  const text = useText();
  const help = useVoiceHelp();
  const onlineVoice = useSetting('onlineVoice');
  const [unheard, setUnheard] = useState<readonly string[]>([]);
  const [played, setPlayed] = useState<SpeechSynthesisVoice | null>(null);
  const voice = among.find(
    ({ voiceURI, localService }) => !unheard.includes(voiceURI) && (localService || onlineVoice !== false),
  );
  const awaitsCheck = useAwaitsCheck(isNeeded);
  const decline = isNeeded ? {} : { decline: () => changeSettings({ voice: false }) };

  if (played) {
    const answers = {
      yes: () => changeSettings({ voice: played.voiceURI }),
      no() {
        setUnheard([...unheard, played.voiceURI]);
        setPlayed(null);
      },
      again: () => tryVoice(played),
    };
    return (
      <Prompt answers={answers} start={awaitsCheck ? 'yes' : null}>
        <MixedText text={text('question')} />
      </Prompt>
    );
  }
  if (!voice) {
    if (unheard.length === 0) return isNeeded ? <NoVoice /> : null;
    return (
      <Prompt
        answers={{ retry: () => setUnheard([]), ...decline }}
        start={!awaitsCheck ? null : isNeeded ? 'retry' : 'decline'}
      >
        {text('unheard')} {help}
      </Prompt>
    );
  }
  const play = (): void => {
    setPlayed(voice);
    tryVoice(voice);
  };
  if (voice.localService || onlineVoice)
    return (
      <Prompt answers={{ play, ...decline }} start="play">
        {text(unheard.length > 0 ? 'another' : 'offer')}
      </Prompt>
    );
  const agree = (): void => {
    changeSettings({ onlineVoice: true });
    play();
  };
  return (
    <Prompt
      answers={{ agree, refuse: () => changeSettings({ onlineVoice: false }) }}
      start={awaitsCheck ? 'refuse' : null}
    >
      {text('online', { name: shortNameOf(voice) })}
    </Prompt>
  );
}

export function NoVoice(): ReactElement {
  return (
    <Note>
      {useText()('missing')} {useVoiceHelp()}
    </Note>
  );
}

function NoVoiceOnce(): ReactElement | null {
  const [wasTold] = useState(() => readStored(TOLD_KEY) === true);
  const tells = useWorldHasVoice() === false && !wasTold;
  useEffect(() => {
    if (tells) writeStored(TOLD_KEY, true);
  }, [tells]);
  return tells ? <NoVoice /> : null;
}

/**
 * Goes wherever sound matters, and blocks nothing. It offers the check until it is answered, or says once how to get
 * a voice. On a screen that is useless without sound, `isNeeded` has it do so every time.
 */
export function VoiceCheck({ isNeeded = false }: { isNeeded?: boolean }): ReactElement | null {
  const listed = useSelected(voices, (all) => all);
  const [hasVoice, choice, volume] = [useHasVoice(), useSetting('voice'), useSetting('speechVolume')];
  if (!listed || hasVoice || (choice === false && !isNeeded) || volume === 0) return null;
  if (listed.length > 0) return <VoiceTrial among={listed} isNeeded={isNeeded} />;
  return isNeeded ? <NoVoice /> : <NoVoiceOnce />;
}
