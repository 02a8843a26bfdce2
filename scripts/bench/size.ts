import { BUDGETS, guestDownload, homeDownload, type Download } from './downloads';
import type { Lab } from './lab';
import { kB, type Finding } from './report';

export async function measureSize(lab: Lab, options: { files?: boolean }): Promise<Finding[]> {
  function findingsOf(what: string, { language, bytes, files }: Download, budget: number): Finding[] {
    const target = { text: `≤ ${budget / 1000} kB`, isMet: bytes <= budget };
    const total = { what, ours: `${kB(bytes)} (${language})`, target, samples: { bytes, ...files } };
    const parts = Object.entries(files).map(([path, bytes]) => ({
      what: `…${path}`,
      ours: kB(bytes),
      samples: { bytes },
    }));
    return options.files ? [total, ...parts] : [total];
  }
  return [
    ...findingsOf('JavaScript for the home screen, gzipped', await homeDownload(lab), BUDGETS.home),
    ...findingsOf('JavaScript for a guest to reach Night 1 of Forest Fuss', await guestDownload(lab), BUDGETS.guest),
  ];
}
