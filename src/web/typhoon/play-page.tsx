import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { useLocation } from 'react-router';
import type { RunRequest } from '../../api/runs.ts';
import { call, currentPlayer } from '../api/client.ts';
import { useCommonText } from '../i18n/common.ts';
import { settings } from '../settings/settings.ts';
import { useTitle } from '../shell/use-title.ts';
import { ErrorNote } from '../ui/states.tsx';
import { loadKoreanGlyphs } from './field/fonts.ts';
import { useRunChoices } from './setup/choices.ts';
import { Setup } from './setup/setup.tsx';
import { type IssuedRun, SoloRun } from './solo-run.tsx';

async function issueRun(body: RunRequest): Promise<IssuedRun> {
  const ticket = await call('POST /api/app/runs', { body });
  await loadKoreanGlyphs(ticket.plan.items);
  return { ticket, playerId: (await currentPlayer()).id };
}

export default function PlayPage(): ReactElement {
  const [choices] = useRunChoices();
  // Any navigation, even to the same address, goes back to the set-up.
  const visit = useLocation().key;
  const [playing, setPlaying] = useState<{ visit: string; run: IssuedRun } | null>(null);
  const issue = useMutation({ mutationFn: issueRun });
  useTitle(useCommonText()(choices.mode));

  const start = (): void => {
    if (issue.isPending) return;
    const { pace, language } = settings.get();
    issue.mutate({ ...choices, pace, language }, { onSuccess: (run) => setPlaying({ visit, run }) });
  };
  const problem = issue.error && <ErrorNote error={issue.error} />;

  if (playing?.visit !== visit)
    return <Setup isStarting={issue.isPending} problem={problem} onStart={start} />;
  return (
    <SoloRun
      key={playing.run.ticket.id}
      {...playing.run}
      problem={problem}
      onAgain={start}
      onChange={() => setPlaying(null)}
    />
  );
}
