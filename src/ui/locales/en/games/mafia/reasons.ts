import type { MafiaReason } from '../../../../../engine/mafia/reasons';
import type { ReasonLines } from '../../room/reasons';

/** No line names a role, since any deck may be on the table. */
export const reasons: Record<MafiaReason, ReasonLines> = {
  'my-check': ({ name }) => [`I suspect ${name}: I checked for myself.`, `I know what I found. It’s ${name}.`],
  'their-check': ({ name, other }) => [
    `${other} says that ${name} is Mafia, and I believe it.`,
    `${other}’s check points to ${name}. Good enough for me.`,
    `${name}, on ${other}’s word.`,
    `If ${other} really found that, it has to be ${name}.`,
    `You heard ${other}. Pack your bags, ${name}.`,
    `I’ll trust the check, ${other}. Nothing personal, ${name}.`,
  ],
  'false-check': ({ name, other }) => [
    `${name} told us the wrong thing about ${other}.`,
    `We all saw who ${other} was. I say ${name} made that check up.`,
    `Some sleuth! ${name} got ${other} wrong.`,
  ],
  rival: ({ name, other }) => [
    `That role has too many takers, ${name} and ${other} among them. I don’t believe ${name}.`,
    `The same role for ${other} and ${name}? I say ${name} is lying.`,
  ],
  'my-role': ({ name }) => [`${name} is lying: that role is mine.`, `That’s my role, so ${name} is an impostor.`],
  'tall-story': ({ name }) => [`${name}’s story doesn’t add up.`, `What ${name} claims can’t be true.`],
  confessed: ({ name }) => [
    `${name} has owned up to being against the town.`,
    `${name} confessed. What more do we need?`,
  ],
  'seen-visiting': ({ name, other }) => [
    `I saw ${name} visit ${other} on the night of the murder.`,
    `${name} called on ${other}, who didn’t see the morning. I saw it myself.`,
  ],
  'blocked-calm': ({ name }) => [
    `I stopped ${name} for a night, and nobody died.`,
    `The night I got in ${name}’s way, everyone lived. A coincidence?`,
  ],
  'voted-town': ({ name, other, when }) => [
    `I suspect ${name}, who voted against ${other}, one of the town, ${when}.`,
    `${other} was one of us, and ${name} voted for that exile ${when}.`,
    `Who went after poor ${other} ${when}? ${name} did.`,
  ],
  'spared-mafia': ({ name, other, when }) => [
    `I suspect ${name}, who didn’t vote against ${other}, one of the Mafia, ${when}.`,
    `When we caught ${other} ${when}, ${name} voted for someone else.`,
  ],
  'accuser-killed': ({ name, other, when }) => [
    `${other} voted against ${name} ${when}, and was killed that night.`,
    `${other} named ${name} ${when} and didn’t see the morning. A coincidence?`,
  ],
  runoff: ({ name }) => [`Of those tied, I trust ${name} least.`, `No proof, but if I must choose, it’s ${name}.`],
  cleared: ({ name, other }) => [
    `I trust ${name}: ${other}’s check came back clean.`,
    `${other} has checked ${name}. Let’s look elsewhere.`,
  ],
  undisputed: ({ name }) => [
    `I trust ${name}: nobody disputes that role.`,
    `${name} has named a role, and nobody has objected. I believe it.`,
  ],
  partner: ({ name }) => [
    `I vouch for ${name}: my card tells me who that is.`,
    `Leave ${name} be. I know who that is.`,
  ],
  'voted-mafia': ({ name, other, when }) => [
    `I trust ${name}, who voted against ${other}, one of the Mafia, ${when}.`,
    `${name} went after ${other} ${when}, and was right. I trust that.`,
  ],
  'wants-exile': ({ name }) => [
    `Don’t vote for ${name}, who wants to be exiled.`,
    `${name} is just asking for our votes. Don’t fall for it.`,
  ],
  unproven: ({ other }) => [
    `Anyone can claim a check. I won’t vote on ${other}’s word alone.`,
    `How do we know that ${other} checked anyone? I’ll wait.`,
  ],
};
