import type { CabinReason } from '../../../../../engine/cabin/reasons';
import type { ReasonLines } from '../../room/reasons';

export const reasons: Record<CabinReason, ReasonLines> = {
  'my-finding': ({ name }) => [
    `I suspect ${name}, from what I saw for myself.`,
    `I stand by what I found: ${name} is a baddie.`,
  ],
  'their-finding': ({ name, other }) => [
    `${other} says that ${name} is a baddie, and I believe it.`,
    `${other} caught ${name}. Good enough for me.`,
    `${name} belongs in the closet, if ${other} is telling the truth.`,
    `${name}, on ${other}’s word.`,
    `You all heard ${other}. It’s ${name}.`,
    `Sorry, ${name}, but ${other} has found you out.`,
  ],
  'off-plan': ({ name, when }) => [
    `I saw what ${name} was up to ${when}, and it wasn’t what we agreed.`,
    `${name} said one thing and did another ${when}. I was watching.`,
  ],
  visited: ({ name, other, when }) => [
    `${name} called on ${other} ${when}, and ${other} died that very day.`,
    `Who was at ${other}’s door ${when}, just before the death? ${name}.`,
  ],
  'broke-word': ({ name, when }) => [
    `${name} took a job ${when}, and we came up short of parts.`,
    `${name} promised to work ${when}. So where are the parts?`,
    `We counted on ${name} ${when}, and look at the board.`,
  ],
  'calm-without': ({ name, when }) => [
    `With ${name} in the closet ${when}, nothing went wrong. Odd, that.`,
    `No harm was done ${when}, just when ${name} was locked up.`,
  ],
  rival: ({ name, other }) => [
    `${name} claims the same role as ${other}, and somebody is lying.`,
    `Too many claim one role. I’d sooner believe ${other} than ${name}.`,
  ],
  'my-role': ({ name }) => [`${name} claims my role, and I don’t believe it.`, `That role is mine, ${name}. Nice try.`],
  'tall-story': ({ name }) => [`${name}’s story doesn’t add up.`, `What ${name} claims can’t be true.`],
  freed: ({ name, other, when }) => [
    `I suspect ${name}, who voted to let ${other} out ${when}.`,
    `Who wanted ${other} out of the closet ${when}? ${name} did.`,
  ],
  'low-trust': ({ name }) => [
    `I suspect ${name}, whose trust is low.`,
    `${name} has lost trust, and there must be a reason.`,
  ],
  'wanted-lock': ({ name }) => [
    `I suspect ${name}, who was so keen to lock someone up.`,
    `${name} voted to lock. A baddie would love to see one of us inside.`,
  ],
  'wanted-release': ({ name }) => [
    `I suspect ${name}, who voted against locking anyone up.`,
    `${name} didn’t want anyone locked up. Afraid of the closet?`,
  ],
  'found-clear': ({ name }) => [`I trust ${name}: I checked for myself.`, `I stand by it: ${name} is one of us.`],
  'saw-harmless': ({ name, when }) => [
    `I trust ${name}. I know what ${name} did ${when}, and it was harmless.`,
    `${name} was up to nothing bad ${when}. I know that much.`,
  ],
  vouched: ({ name, other }) => [
    `${other} vouches for ${name}, and I believe it.`,
    `I trust ${name}, on ${other}’s word.`,
  ],
  'kept-word': ({ name, when }) => [
    `I trust ${name}, who took a job ${when} and did it.`,
    `${name} worked for the bus ${when}. We need hands like that.`,
  ],
  alibi: ({ name, when }) => [
    `${name} was in the closet ${when}, and the trouble went on.`,
    `Locking ${name} up didn’t help: things still went wrong ${when}.`,
    `The harm ${when} wasn’t done from the closet. Let ${name} out.`,
  ],
  'lesser-evil': ({ name }) => [
    `If someone has to come out, let it be ${name}.`,
    `I don’t like it, but I’d let ${name} out.`,
  ],
  'keep-inside': () => ['I’d leave the closet as it is.', 'Whoever is inside can stay there.'],
};
