import type { ReactElement } from 'react';
import { defineText } from '../../i18n/text.ts';
import { ButtonLink } from '../../ui/button.tsx';

export const DRILL_PATH = '/typing/drill';

const useText = defineText('drill-link', {
  drill: { en: 'Practise {{keys}}', fr: 'Travailler {{keys}}' },
});

/** Opens the drill on a key or a pair. */
export function DrillLink({ keys }: { keys: string }): ReactElement {
  const label = useText()('drill', { keys });
  return (
    <ButtonLink size="small" to={`${DRILL_PATH}?keys=${encodeURIComponent(keys)}`}>
      {label}
    </ButtonLink>
  );
}
