// @vitest-environment happy-dom
import { act, screen } from '@testing-library/react';
import { beforeEach, expect, it, vi } from 'vitest';
import { findLesson } from '../../../../content/lessons/index.ts';
import type { Question } from '../../../../content/lessons/lesson.ts';
import { speak, useCanHear } from '../../../audio/speech/speech.ts';
import { show } from '../../../testing/render.tsx';
import { QuestionView } from './question-view.tsx';

vi.mock('../../../audio/speech/speech.ts');

const NIEUN = findLesson('first-word')!.test.find(({ right }) => right === 'ㄴ')!;
const onNext = vi.fn();
const ask = (question: Question, isQuiet = false) =>
  show(<QuestionView question={question} isQuiet={isQuiet} onQuiet={vi.fn()} onNext={onNext} />);

beforeEach(() => {
  vi.resetAllMocks();
  vi.mocked(useCanHear).mockReturnValue(true);
  vi.mocked(speak).mockResolvedValue('heard');
});

it('says a word only once its pronunciation is answered, and keeps the first answer', async () => {
  const user = ask({ ask: 'pronunciation', word: '국어', right: '구거', wrong: ['구꺼'], why: null });
  expect(speak).not.toHaveBeenCalled();

  await user.click(screen.getByText('[구꺼]'));
  expect(screen.getByRole('status').textContent).toContain('No, it is [구거].');
  expect(speak).toHaveBeenCalledExactlyOnceWith({ text: '국어', pronunciation: '구거' }, { slow: false });
  await user.keyboard('12{Enter}');
  expect(onNext).toHaveBeenCalledExactlyOnceWith('구꺼');
});

it('asks a letter by ear, without the vowel that carries it, and then plays any choice', async () => {
  const user = ask(NIEUN);
  expect(speak).toHaveBeenCalledExactlyOnceWith({ text: '나' }, { slow: false });
  expect([screen.queryByTestId('clue'), screen.queryByText('ㅏ')]).toEqual([null, null]);

  await user.click(screen.getByText('ㄴ'));
  await user.click(screen.getByText('ㅇ'));
  expect(speak).toHaveBeenLastCalledWith({ text: '아' });
  await user.keyboard('{Enter}');
  expect(onNext).toHaveBeenCalledExactlyOnceWith('ㄴ');
});

it('asks in writing when the voice fails, but not when a replay only cuts it short', async () => {
  const endings: ((result: 'silent') => void)[] = [];
  vi.mocked(speak).mockImplementation(() => new Promise((resolve) => endings.push(resolve)));
  const user = ask(NIEUN);
  await user.keyboard(' ');
  await act(() => Promise.resolve(endings[0]!('silent')));
  expect(screen.queryByTestId('clue')).toBeNull();

  await act(() => Promise.resolve(endings[1]!('silent')));
  expect(screen.getByTestId('clue').textContent).toBe('“n”, as in “nose”');
  await user.click(screen.getByText('ㄴ'));
  await user.keyboard('{Enter}');
  expect(onNext).toHaveBeenCalledExactlyOnceWith('ㄴ');
});

it('says nothing to a learner who cannot listen', async () => {
  await ask(NIEUN, true).click(screen.getByText('ㄴ'));
  expect(screen.getByTestId('clue').textContent).toBe('“n”, as in “nose”');
  expect(speak).not.toHaveBeenCalled();
});
