import { counted } from '../plural';

type Sentence = (name: string) => string;

export const bots = {
  botNames:
    'Acorn Bramble Clover Dewdrop Ember Fern Gorse Hazel Ivy Juniper Kestrel Lichen Moss Nettle Otter Pebble Quill Rowan Sorrel Thistle',
  soloName: 'Newcomer',
  bot: 'bot',
  addBot: 'Add a bot',
  fill: (count: number) => `Fill up with ${counted(count, 'bot')}`,
  botsHint: 'A bot knows only what a person in its seat would. Bots play on the host’s device.',
  aBot: 'A bot',
  next: 'Next phase',
  skip: 'Skip to the end',
  suspects: [
    (name) => `I suspect ${name}.`,
    (name) => `Something is off about ${name}.`,
    (name) => `I’m keeping an eye on ${name}.`,
  ] as Sentence[],
  trusts: [(name) => `I trust ${name}.`, (name) => `I think ${name} is one of us.`] as Sentence[],
  checked: (finding: string) => `I checked. ${finding}`,
  plan: (action: string) => `My plan: ${action}.`,
};
