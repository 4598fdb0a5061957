/** What a player may choose. Choices are stored by name, so a released one is never renamed. */
export const LOOK_CHOICES = {
  skin: ['light', 'golden', 'tan', 'brown', 'dark'],
  hairstyle: ['ponytail', 'short', 'topknot', 'braid', 'long', 'curly'],
  hair: ['black', 'brown', 'ginger', 'blond', 'silver', 'pink'],
  outfit: ['coat', 'skirt', 'dobok', 'hoodie'],
  colour: ['blue', 'teal', 'red', 'violet', 'pink', 'yellow', 'black'],
} as const;

export type LookPart = keyof typeof LOOK_CHOICES;

export type Look = { readonly [Part in LookPart]: (typeof LOOK_CHOICES)[Part][number] };

export const DEFAULT_LOOK: Look = {
  skin: 'light',
  hairstyle: 'ponytail',
  hair: 'black',
  outfit: 'coat',
  colour: 'blue',
};
