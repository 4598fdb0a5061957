// @vitest-environment happy-dom
import { screen } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { show } from '../../testing/render.tsx';
import type { LiveMap } from '../use-map.ts';
import { SiteSheet } from './site-panel.tsx';

function open(traits: object) {
  const site = {
    id: 'id',
    name: '부산',
    romanised: 'Busan',
    interactive: true,
    unavailable: null,
    danger: 10,
    popularity: 5,
    ...traits,
  };
  const select = vi.fn();
  return {
    select,
    user: show(<SiteSheet map={{ site, ended: null, now: 0, select } as unknown as LiveMap} />),
  };
}

const links = (): (string | null)[] => screen.queryAllByRole('link').map((link) => link.getAttribute('href'));

it.each([
  [{ type: 'city' }, ['/sites/id', '/quests', '/sites/id?at=shop', '/sites/id?at=market']],
  [{ type: 'laboratory' }, ['/sites/id']],
  [{ type: 'zoo', owner: { kind: 'own' } }, ['/zoo']],
  [{ type: 'zoo', owner: { kind: 'bot', name: 'Bot' } }, ['/zoo/id']],
])('leads from %j to %j', (traits, paths) => {
  open(traits);
  expect(links()).toEqual(paths);
});

it('warns that a site is closed, and offers no way in', () => {
  open({ type: 'laboratory', unavailable: { reason: 'closed', until: '2026-01-05T12:00:00Z' } });
  expect(screen.getByTestId('site-notice').textContent).toMatch(/unavailable/);
  expect(links()).toEqual([]);
});

it('takes the focus, and deselects the site when closed', async () => {
  const { user, select } = open({ type: 'city' });
  expect(document.activeElement).toBe(screen.getByRole('heading', { name: '부산' }));
  await user.click(screen.getByRole('button', { name: 'Close' }));
  expect(select).toHaveBeenCalledWith(null);
});
