import { Simulation } from '../../bots/sim/simulation';
import { loadDeckFiles } from '../deck-files';
import { BadArguments, readArguments, usage } from './arguments';
import { progressBar } from './progress';
import { reportOf, textOf } from './report';

/** How many games are played between looks at the progress bar. */
const BATCH = 50;

function simulate({ trial, games, json }: ReturnType<typeof readArguments>): string {
  const simulation = new Simulation(trial);
  const { tally } = simulation;
  const bar = progressBar(process.stderr, games);
  const start = { wall: performance.now(), cpu: process.cpuUsage() };
  while (tally.games < games) {
    bar.show(tally.games);
    simulation.play(Math.min(BATCH, games - tally.games));
  }
  const { user, system } = process.cpuUsage(start.cpu);
  const report = reportOf(trial, tally, { wall: (performance.now() - start.wall) / 1e3, cpu: (user + system) / 1e6 });
  bar.clear();
  return json ? JSON.stringify(report) : textOf(report);
}

export async function run(args: string[], invocation: string): Promise<number> {
  try {
    const wantsHelp = args.includes('--help') || args.includes('-h');
    console.log(wantsHelp ? usage(invocation) : simulate(readArguments(args, await loadDeckFiles())));
    return 0;
  } catch (error) {
    if (!(error instanceof BadArguments)) throw error;
    console.error(args.length === 0 ? usage(invocation) : `${error.message}\nFor the options: ${invocation} --help`);
    return 2;
  }
}
