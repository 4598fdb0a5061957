import type { Subject } from '../../../api/classes.ts';
import { DECK_PLACES } from '../../decks/places.ts';

export function homeworkPath({ kind, subjectId }: Subject): string {
  return kind === 'lesson' ? `/lessons/${subjectId}` : DECK_PLACES.play(subjectId, 'interpreter');
}
