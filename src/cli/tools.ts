interface Tool {
  summary: string;
  /** `run` gives the exit status. `invocation` is what the user typed before the arguments, for use in help texts. */
  load(): Promise<{ run(args: string[], invocation: string): number | Promise<number> }>;
}

/** The subcommands that do one job and exit. In a checkout, each is also an npm script. */
export const TOOLS = new Map<string, Tool>([
  ['verify', { summary: 'check that the host ran a saved game by the rules', load: () => import('./verify') }],
  ['simulate', { summary: 'play games among bots, and print win rates', load: () => import('./simulate/command') }],
  ['scenario', { summary: 'play games that are written as JSON', load: () => import('./scenario/command') }],
]);
