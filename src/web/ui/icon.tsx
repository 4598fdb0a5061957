import type { ReactElement } from 'react';

export const PATHS = {
  pause: 'M9 5v14M15 5v14',
  keyboard:
    'M4 6h16a1 1 0 0 1 1 1v10a1 1 0 0 1-1 1H4a1 1 0 0 1-1-1V7a1 1 0 0 1 1-1zM7 10h.1M12 10h.1M17 10h.1M8 14h8',
  hint: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4',
  guide: 'M12 3v3M12 18v3M3 12h3M18 12h3M12 7a5 5 0 1 0 0 10 5 5 0 0 0 0-10zM12 12h.1',
  enter: 'M19 6v6a2 2 0 0 1-2 2H6M10 9l-5 5 5 5',
  backspace: 'M9 5h11v14H9l-6-7zM12 9l5 6M17 9l-5 6',
  shift: 'M12 4l8 8h-4v7H8v-7H4z',
  close: 'M6 6l12 12M18 6L6 18',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  search: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5L20 20',
  list: 'M4 6h.1M4 12h.1M4 18h.1M9 6h11M9 12h11M9 18h11',
  replay: 'M4 10v4h3l5 4V6l-5 4zM16 9.5a4 4 0 0 1 0 5M19 7a8 8 0 0 1 0 10',
  restart: 'M5 12a7 7 0 1 0 2.5-5.4L5 9M5 4v5h5',
  slow: 'M3 15a7 7 0 0 1 14 0zM6 15v3M14 15v3M17 15c4 0 5-4 2-4',
  arrow: 'M4 12h16M13 5l7 7-7 7',
  check: 'M5 13l5 5 9-11',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): ReactElement {
  return (
    <svg
      viewBox="0 0 24 24"
      width="1.35em"
      height="1.35em"
      fill="none"
      stroke="currentColor"
      aria-hidden="true"
    >
      <path d={PATHS[name]} strokeWidth="2.4" strokeLinecap="round" strokeLinejoin="round" />
    </svg>
  );
}
