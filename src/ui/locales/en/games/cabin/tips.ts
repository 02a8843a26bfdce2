import type { Season } from '../../../../../engine/cabin';
import { counted } from '../../plural';

export const tips = {
  card: ({ partsNeeded, days, baddieCount }: Season) =>
    `The bus needs ${counted(partsNeeded, 'part')} within ${counted(days, 'day')}, and ${baddieCount} of the class secretly ${baddieCount === 1 ? 'wants' : 'want'} it to stay. Hold the card to see your role and side.`,
  night: (_: Season, isShared: boolean) =>
    `Each night the class votes on whether to lock someone in the closet. Choose a night action or none, ${isShared ? 'and vote' : 'vote, then tap Ready'}.`,
  baddie: ({ baddieCount }: Season): string =>
    baddieCount === 1
      ? 'You are the only baddie. Your dirty deeds are at the end of the list of actions.'
      : `You are a baddie. You see what your ${baddieCount === 2 ? 'partner chooses' : 'partners choose'}, and no two of you can do the same dirty deed on one day.`,
  graduate: 'The bus comes first. Agree at night who scavenges and who installs, then see whose job was left undone.',
  secrets:
    'Hold “Only for you” in each phase, for what you have learned and some advice. Everyone has it, so looking gives nothing away.',
  talk: 'The bots are talking in the chat. Tap “Lines” there to tell them your plan, and they will take other jobs.',
  morning: ({ selfVoteInRelease }: Season) =>
    `The morning vote names who. A vote weighs the voter’s trust, and ${selfVoteInRelease ? 'no ballot is a vote for yourself' : 'after “lock”, no ballot is a vote against yourself'}.`,
  day: 'By day everyone does one thing, in silence. Parts go from the junkyard to the garage by Scavenge, and on to the bus by Install.',
  repeat:
    'Nobody may repeat an action on the same target, and each of you can scavenge and install only once. So share the jobs out.',
  notice: 'You have learned something. Hold “Only for you” to read it; the Journal in History keeps it.',
  lost: ({ poltergeist }: Season) =>
    `A part is gone. That is a baddie${poltergeist ? ', or the poltergeist, who also bends people’s actions' : ''}. Guards stop the baddies, but honest work too.`,
  trust: ({ publicTrust }: Season) =>
    `Trust runs from 0 to 5. At 0, a character goes to the closet without a vote.${publicTrust ? '' : ' This season you see only your own, on your card.'}`,
  closet: 'Inmates can talk, but can’t act or vote. Each stay costs one action for good.',
  death: 'Someone has died, and nobody is told how. Think who left the house, and who was suspecting whom.',
  clone: 'You speak and vote for a clone now. The others think it is alive.',
  predict: 'Tap “Predict the ending”, and name the winners and who is who. Right guesses score, early ones most.',
  dead: 'You are dead, but you still win if your side does. At the end, the story shows what everyone really did.',
};
