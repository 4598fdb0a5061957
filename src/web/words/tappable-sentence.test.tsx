// @vitest-environment happy-dom
import { screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { NO_DETAILS } from '../../rules/words/word.ts';
import { show, stubServer } from '../testing/render.tsx';
import { TappableSentence } from './tappable-sentence.tsx';

const SENTENCE = '“T셔츠는 3,500원, 맞아요?” OK!';

it('keeps the sentence as written, with a button for each Korean word and one stop for Tab', async () => {
  const user = show(
    <p data-testid="sentence">
      <TappableSentence korean={SENTENCE} />
    </p>,
  );
  expect(screen.getByTestId('sentence').textContent).toBe(SENTENCE);
  expect(screen.getAllByRole('button').map(({ textContent, tabIndex }) => [textContent, tabIndex])).toEqual([
    ['T셔츠는', 0],
    ['3,500원', -1],
    ['맞아요', -1],
  ]);
  await user.tab();
  await user.keyboard('{ArrowRight}{ArrowRight}{ArrowRight}{ArrowLeft}');
  expect(document.activeElement?.textContent).toBe('3,500원');
});

it('explains a word, and adds it to Review once', async () => {
  let additions = 0;
  const word = { ...NO_DETAILS, id: 'w', korean: '맞다', meanings: { fr: [], en: ['to be right'] } };
  const parts = [{ pattern: '-아/어요', name: { fr: 'style poli', en: 'polite style' } }];
  stubServer({
    'GET /api/app/lookup': () => [{ word, parts, isInReview: additions > 0 }],
    'PUT /api/app/review/words/w': () => (additions++, { addedDeck: null }),
  });
  const user = show(<TappableSentence korean={SENTENCE} />);
  await user.click(screen.getByRole('button', { name: '맞아요' }));
  await user.click(await screen.findByRole('button', { name: 'Add to Review' }));
  await user.click(await screen.findByRole('button', { name: 'Added to Review' }));
  expect(screen.getByRole('dialog').textContent).toMatch(/맞다.*to be right.*-아\/어요 polite style/);
  expect(additions).toBe(1);

  await user.click(screen.getByRole('button', { name: 'Close' }));
  await user.click(screen.getByRole('button', { name: '맞아요' }));
  await screen.findByRole('button', { name: 'Already in Review' });
});
