import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import type { Barn } from '../../../api/trade.ts';
import { ErrorNote, Loading } from '../../ui/states.tsx';
import { useBarn } from './use-barn.ts';

export function Loaded<T>({
  query,
  children,
}: {
  query: UseQueryResult<T>;
  children: (data: T) => ReactNode;
}): ReactNode {
  if (query.data !== undefined) return children(query.data);
  return query.error ? <ErrorNote error={query.error} onRetry={() => void query.refetch()} /> : <Loading />;
}

export function WithBarn({ children }: { children: (barn: Barn) => ReactNode }): ReactElement {
  return <Loaded query={useBarn()}>{children}</Loaded>;
}
