import { useEffect, useEffectEvent, useState } from 'react';
import { at } from '../../../rules/lists.ts';
import type { Item } from '../../../rules/runs/plan.ts';
import type { Run } from '../../../rules/runs/run-state.ts';
import { useSelected } from '../../state/store.ts';
import type { RunSession } from './run-session.ts';

/** What `noteOn` says of the last wrong answer that it could explain, for as long as that block falls. */
export function useRemark(
  session: Pick<RunSession, 'listen' | 'state'>,
  noteOn: (answer: string, item: Item) => string | null | Promise<string | null>,
): string | null {
  const [remark, setRemark] = useState<{ id: number; text: string } | null>(null);
  const explain = useEffectEvent(async ({ field, plan, typing }: Run) => {
    for (const { id, item } of field.blocks) {
      const text = await noteOn(typing.text.trim(), at(plan.items, item));
      if (text) return setRemark({ id, text });
    }
    // It would seem to be about this answer.
    setRemark(null);
  });
  useEffect(
    () =>
      session.listen((events, before) => {
        if (events.some((event) => event.type === 'submit' && !event.cleared)) void explain(before);
      }),
    [session],
  );
  return useSelected(session.state, ({ notes }) => (remark && remark.id in notes ? remark.text : null));
}
