import type { CommonReason } from '../../../../engine/core';

/** `name` is whom the opinion is of, `other` is the reason's own seat, and `when` is one of the phrases below. */
export interface ReasonParts {
  name: string;
  other: string;
  when: string;
}
/** Whole lines that give an opinion with its reason. They all say the same; a person's line uses the first. */
export type ReasonLines = (parts: ReasonParts) => string[];

export const reasoning = {
  onDay: (day: number) => `on day ${day}`,
  earlier: 'earlier',
  why: (name: string) => `Why, ${name}?`,
  pass: 'I’m not naming anyone.',
  answers: (asker: string, line: string) => [`I’ll tell you, ${asker}. ${line}`, `Fair question, ${asker}. ${line}`],
  changes: (before: string, line: string) => [`Not ${before} after all. ${line}`, `I’ve changed my mind. ${line}`],
};

export const commonReasons: Record<CommonReason, ReasonLines> = {
  hunch: ({ name }) => [
    `I suspect ${name}. It’s only a hunch.`,
    `No proof, but my gut says ${name}.`,
    `Just a guess: ${name}.`,
    `I have a bad feeling about ${name}, nothing more.`,
  ],
  'voted-me': ({ name, when }) => [
    `I suspect ${name}, who voted against me ${when}.`,
    `${name} voted against me ${when}. I haven’t forgotten.`,
  ],
  'accused-me': ({ name }) => [
    `I suspect ${name}, for pointing at me.`,
    `Me? Then I’d take a closer look at ${name}.`,
    `${name} wants you all looking at me. I wonder why.`,
  ],
  hasty: ({ name, other }) => [
    `I suspect ${name}, who went for ${other} on a mere hunch.`,
    `${name} named ${other} with no proof at all. Too eager.`,
    `Why so quick to blame ${other}? I say it’s ${name}.`,
  ],
  wavered: ({ name, when }) => [
    `I suspect ${name}, who switched votes ${when}.`,
    `${name} named one and then another ${when}. I don’t like it.`,
  ],
  agree: ({ name, other }) => [
    `I’m with ${other}: it’s ${name}.`,
    `${other} suspects ${name}, and I’ll go along.`,
    `I think ${other} is right about ${name}.`,
  ],
  quiet: ({ name }) => [`I suspect ${name}, who is too quiet.`],
  'seems-honest': ({ name }) => [`I trust ${name}. It’s only a feeling.`, `No proof, but ${name} seems honest to me.`],
  'no-case': ({ name }) => [
    `Nothing is proved against ${name}.`,
    `Go easy on ${name}. Where’s the proof?`,
    `I’m not convinced about ${name}.`,
  ],
  'no-grounds': () => [
    'I have too little to go on, so I’m naming nobody.',
    'I won’t vote on a guess.',
    'Nobody has convinced me yet.',
  ],
  listening: () => ['I haven’t decided yet.', 'I’m still listening.'],
};
