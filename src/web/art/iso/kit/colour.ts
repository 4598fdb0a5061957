/** A colour in OKLCH, where a change of lightness keeps the hue. */
export interface Colour {
  readonly lightness: number;
  readonly chroma: number;
  readonly hue: number;
  readonly alpha: number;
  /** The same in sRGB, as `#rrggbbaa`. */
  readonly css: string;
}

function byte(share: number): string {
  return Math.round(Math.min(1, Math.max(0, share)) * 255)
    .toString(16)
    .padStart(2, '0');
}

function encode(linear: number): string {
  return byte(linear <= 0.0031308 ? 12.92 * linear : 1.055 * linear ** (1 / 2.4) - 0.055);
}

/** Lightness runs from 0 to 1, chroma from 0 to about 0.3, and hue is in degrees. */
export function oklch(lightness: number, chroma: number, hue: number, alpha = 1): Colour {
  const a = chroma * Math.cos((hue * Math.PI) / 180);
  const b = chroma * Math.sin((hue * Math.PI) / 180);
  const long = (lightness + 0.3963377774 * a + 0.2158037573 * b) ** 3;
  const medium = (lightness - 0.1055613458 * a - 0.0638541728 * b) ** 3;
  const short = (lightness - 0.0894841775 * a - 1.291485548 * b) ** 3;
  const red = encode(4.0767416621 * long - 3.3077115913 * medium + 0.2309699292 * short);
  const green = encode(-1.2684380046 * long + 2.6097574011 * medium - 0.3413193965 * short);
  const blue = encode(-0.0041960863 * long - 0.7034186147 * medium + 1.707614701 * short);
  return { lightness, chroma, hue, alpha, css: `#${red}${green}${blue}${byte(alpha)}` };
}

const shades = new WeakMap<Colour, Map<number, Colour>>();

/** Lighter or, below zero, darker, to the nearest hundredth. Each shade is converted once. */
export function shade(colour: Colour, by: number): Colour {
  const step = Math.round(by * 100);
  const known = shades.get(colour) ?? new Map<number, Colour>();
  const shaded =
    known.get(step) ?? oklch(colour.lightness + step / 100, colour.chroma, colour.hue, colour.alpha);
  shades.set(colour, known.set(step, shaded));
  return shaded;
}

export function fade({ lightness, chroma, hue }: Colour, alpha: number): Colour {
  return oklch(lightness, chroma, hue, alpha);
}

/** The change of lightness on a face that looks up, to the screen's left (+y) and to its right (+x). */
export const FACE_SHADES = { top: 0.04, left: -0.04, right: -0.15 };
