// The shell's colours, plus the few shades that several drawings share.
export const INK = '#1f2340';
export const INDIGO = '#2b2f63';
export const PAPER = '#fff6e3';
export const VERMILION = '#e0452f';
export const TEAL = '#12968f';
export const GOLD = '#ffc247';
export const BLOSSOM = '#ffa9cf';
export const LEAF = '#6cc551';
export const WHITE = '#fff';
export const COBALT = '#2f66d0';
export const MINT = '#7fdcc0';
export const ROSE = '#f277ae';
export const WOOD = '#8a4f2c';
