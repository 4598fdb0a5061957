import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

/** Fails on a serious or critical finding, but lets the test go on to its other screens. */
export async function expectAccessible(page: Page, screen: string): Promise<void> {
  // The game has no frames, so axe needs no second page to gather their results.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  const findings = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
  expect.soft(findings, `axe on ${screen}`).toEqual([]);
}
