import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fail, run } from './command.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome-stable', 'google-chrome'];

/** The path of the system's Chromium or Chrome, if there is one. */
export function systemBrowser() {
  const { CHROMIUM_PATH, PATH = '', PROGRAMFILES, LOCALAPPDATA } = process.env;
  if (CHROMIUM_PATH) return CHROMIUM_PATH;
  return [
    ...NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name))),
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    ...[PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA].flatMap((folder) =>
      folder ? [join(folder, 'Google/Chrome/Application/chrome.exe')] : [],
    ),
  ].find((path) => existsSync(path));
}

function installWithApt() {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return false;
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return run('apt-get', ['update']) && run('apt-get', ['install', '-y', 'chromium', 'iproute2'], { env });
}

export async function ensureBrowser() {
  if (systemBrowser()) return;
  const { chromium } = await import('@playwright/test');
  if (existsSync(chromium.executablePath())) return;

  console.log('Installing Chromium…');
  const download = ['node_modules/@playwright/test/cli.js', 'install', '--no-shell', 'chromium'];
  if (!run(process.execPath, download) && !installWithApt()) {
    fail('No browser could be installed. Install Chromium or Chrome, or set CHROMIUM_PATH to one.');
  }
}
