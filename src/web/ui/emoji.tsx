import type { ReactElement } from 'react';

export function Emoji({ src, size = 24 }: { src: string; size?: number }): ReactElement {
  return <img src={src} alt="" width={size} height={size} draggable={false} />;
}
