import type { ForestReason } from '../../../../../engine/forest/reasons';
import type { ReasonLines } from '../../room/reasons';

export const reasons: Record<ForestReason, ReasonLines> = {
  'my-check': ({ name }) => [`I suspect ${name}: I checked for myself.`, `I know what I dug up. It’s ${name}.`],
  'their-check': ({ name, other }) => [
    `${other} says that ${name} is a predator, and I believe it.`,
    `${other}’s check points to ${name}. Good enough for me.`,
    `${name}, on ${other}’s word.`,
    `If ${other} really dug that up, it has to be ${name}.`,
    `You heard ${other}. Out with ${name}!`,
    `I’ll trust the check, ${other}. Sorry, ${name}.`,
  ],
  'false-check': ({ name, other }) => [
    `${name} lied to us about ${other}.`,
    `We all saw who ${other} was. ${name} made that check up.`,
    `Some Mole! ${name} got ${other} wrong.`,
  ],
  rival: ({ name, other }) => [
    `${name} and ${other} can’t have the same role. I don’t believe ${name}.`,
    `One role, and both ${other} and ${name}? I say ${name} is lying.`,
  ],
  'my-role': ({ name }) => [`${name} is lying: that role is mine.`, `That’s my role, so ${name} is an impostor.`],
  'tall-story': ({ name }) => [`${name}’s story doesn’t add up.`, `What ${name} claims can’t be true.`],
  confessed: ({ name }) => [`${name} has owned up to being a predator.`, `${name} confessed. What more do we need?`],
  'voted-herbivore': ({ name, other, when }) => [
    `I suspect ${name}, who voted against ${other}, a herbivore, ${when}.`,
    `${other} was one of us, and ${name} voted for that exile ${when}.`,
    `Who went after poor ${other} ${when}? ${name} did.`,
  ],
  'spared-predator': ({ name, other, when }) => [
    `I suspect ${name}, who didn’t vote against ${other}, a predator, ${when}.`,
    `When we caught ${other} ${when}, ${name} voted for someone else.`,
  ],
  'accuser-eaten': ({ name, other, when }) => [
    `${other} voted against ${name} ${when}, and was eaten that night.`,
    `${other} named ${name} ${when} and didn’t see the morning. A coincidence?`,
  ],
  runoff: ({ name }) => [`Of those tied, I trust ${name} least.`, `No proof, but if I must choose, it’s ${name}.`],
  'lone-mole': ({ name }) => [
    `I trust ${name}: nobody else claims to be the Mole.`,
    `We have only one Mole speaking up, so I believe ${name}.`,
  ],
  'voted-predator': ({ name, other, when }) => [
    `I trust ${name}, who voted against ${other}, a predator, ${when}.`,
    `${name} went after ${other} ${when}, and was right. I trust that.`,
  ],
  unproven: ({ other }) => [
    `Anyone can claim a check. I won’t vote on ${other}’s word alone.`,
    `How do we know that ${other} is the Mole? I’ll wait.`,
  ],
};
