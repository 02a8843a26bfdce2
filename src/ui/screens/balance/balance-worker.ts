import { Simulation } from '../../../bots/sim/simulation';
import type { Job } from './forecast';

const REPORTS = 10;

self.onmessage = ({ data: { trial, games } }: MessageEvent<Job>) => {
  const simulation = new Simulation(trial);
  for (let i = 1; i <= REPORTS; i++) {
    self.postMessage(simulation.play(Math.round((games * i) / REPORTS) - simulation.tally.games));
  }
};
