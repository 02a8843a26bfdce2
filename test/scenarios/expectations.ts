import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { playFile } from '../../src/cli/scenario/play';

const byType = (notices) => notices.toSorted((a, b) => a.type.localeCompare(b.type));

/** One test for each scenario of a file: its reports must hold all that its phases expect. */
export function testScenarios(url) {
  const scenarios = JSON.parse(readFileSync(url, 'utf8'));
  test.each(scenarios.map((scenario) => [scenario.title, scenario]))('%s', (_, scenario) => {
    const [reports] = playFile('scenario.json', JSON.stringify(scenario), expect.fail);
    expect(reports).toHaveLength(scenario.phases.length);
    for (const [i, phase] of scenario.phases.entries()) {
      const { told = {}, refused, ...facts } = phase.expect ?? {};
      const where = `phase ${i + 1}`;
      expect(reports[i], where).toMatchObject(facts);
      if (refused) expect(reports[i].refused.toSorted(), where).toEqual(refused.toSorted());
      for (const [name, notices] of Object.entries(told)) {
        expect(byType(reports[i].told[name]), `${where}, ${name}`).toMatchObject(byType(notices));
      }
    }
  });
}
