import type { ReactElement } from 'react';
import { call } from '../api/client.ts';
import { useAction } from '../api/use-action.ts';
import { playCue } from '../audio/sound.ts';
import { Button } from '../ui/button.tsx';
import { showError } from '../ui/show-toast.ts';
import { useGearText } from './text.ts';

interface Props {
  piece: string;
  isWorn: boolean;
  onDone?: () => void;
}

/** Puts a piece on, or takes it off. */
export function WearButton({ piece, isWorn, onDone }: Props): ReactElement {
  const text = useGearText();
  const change = useAction(() => call('PUT /api/app/gear/worn', { body: { piece, isWorn: !isWorn } }), {
    onDone({ gear }) {
      if (gear.includes(piece)) playCue('statUp');
      onDone?.();
    },
    onError: showError,
  });
  return (
    <Button
      size="small"
      tone={isWorn ? 'plain' : 'teal'}
      pending={change.isPending}
      onClick={() => change.run()}
    >
      {text(isWorn ? 'takeOff' : 'wear')}
    </Button>
  );
}
