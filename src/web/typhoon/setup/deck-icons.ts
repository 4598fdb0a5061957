import books from 'emoji:books';
import cherryBlossom from 'emoji:cherry-blossom';
import house from 'emoji:house';
import peopleHugging from 'emoji:people-hugging';
import steamingBowl from 'emoji:steaming-bowl';
import tigerFace from 'emoji:tiger-face';
import wavingHand from 'emoji:waving-hand';

const ICONS: Readonly<Record<string, string>> = {
  greetings: wavingHand,
  family: peopleHugging,
  food: steamingBowl,
  animals: tigerFace,
  home: house,
  nature: cherryBlossom,
};

export function deckIcon(deckId: string): string {
  return ICONS[deckId] ?? books;
}
