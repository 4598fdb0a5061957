import type { ReactElement } from 'react';
import { useGrammarStudy } from '../grammar/today.tsx';
import ReviewPage from '../learning/review/review-page.tsx';

export default function ReviewWithGrammar(): ReactElement {
  return <ReviewPage other={useGrammarStudy()} />;
}
