import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { LaunchOptions } from '@playwright/test';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];
const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

/** A name for the loopback address that the browser does not trust as it trusts localhost. */
export const CLASSROOM_HOST = 'classroom.test';

const DISABLED_FEATURES = [
  // Every window would load two hidden pages for its address bar, which costs more than most tests.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // This flag replaces Playwright's own, so those of its entries that matter here are repeated.
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
];

function findChromium(): string {
  const setting = process.env.CHROMIUM_PATH;
  if (setting && !existsSync(setting)) throw new Error(`CHROMIUM_PATH names no file: ${setting}`);
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = setting || [...onPath, MAC_CHROME].find((path) => existsSync(path));
  if (!found) throw new Error('Browser tests need Chromium. Put it on PATH, or set CHROMIUM_PATH to it.');
  return found;
}

export function launchOptions(): LaunchOptions {
  return {
    executablePath: findChromium(),
    args: [
      `--host-resolver-rules=MAP ${CLASSROOM_HOST} 127.0.0.1`,
      '--no-proxy-server',
      '--disable-quic',
      `--disable-features=${DISABLED_FEATURES.join(',')}`,
    ],
  };
}
