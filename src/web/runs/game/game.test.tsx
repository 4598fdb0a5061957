// @vitest-environment happy-dom
import { act, screen } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { RUN_ENGINE } from '../../../rules/runs/engine.ts';
import { planOf, word } from '../../../rules/testing/plans.ts';
import { show } from '../../testing/render.tsx';
import { Game } from './game.tsx';
import { RunSession } from './run-session.ts';

// It paints on a canvas, which these tests do not have.
vi.mock('./scene.tsx', () => ({ Scene: () => null }));

vi.stubGlobal('visualViewport', null);

function showGame() {
  const onEnd = vi.fn();
  const session = new RunSession(RUN_ENGINE, planOf([word('집', 'maison')], { mode: 'translator' }), onEnd);
  return { user: show(<Game session={session} title="Run" />), session, onEnd };
}

it('pauses when the window loses the focus, and resumes on request', async () => {
  const { user, session } = showGame();
  act(() => void dispatchEvent(new Event('blur')));
  expect(session.paused.get()).toBe(true);
  await user.click(screen.getByRole('button', { name: 'Resume' }));
  expect([session.paused.get(), screen.queryByRole('dialog')]).toEqual([false, null]);
});

it('ends the run from the pause dialog', async () => {
  const { user, onEnd } = showGame();
  await user.keyboard('{F2}');
  await user.click(screen.getByRole('button', { name: 'End the run' }));
  expect(onEnd.mock.calls).toMatchObject([[{ summary: { ending: 'quit' } }]]);
});

it('tells a player who types Hangeul that French is wanted', () => {
  const { session } = showGame();
  act(() => session.act({ type: 'text', text: '집' }));
  expect(screen.queryByText(/out of Korean to answer in French/)).not.toBeNull();
});
