/** What each player found out. Their other notices repeat what the story has already said. */
import { ACTION_FACTS, isAboutTarget, isFinding, type Finding } from '../../../../engine/cabin';
import type { Seat } from '../../../../engine/core';
import type { StoryLine } from '../../../screens/game/story';
import { roles } from '../words';
import type { Of, PhaseRecord } from './record';
import { s } from './words';

function tell({ name, several, aim }: PhaseRecord, { who, do: action, on }: Of<'did'>, finding: Finding): string {
  const [finder, words] = [name(who), s.findings];
  switch (finding.type) {
    case 'went':
      return finding.place === 'visit'
        ? words.visited(finder, name(on), name(finding.to))
        : words.went(finder, name(on), finding.place);
    case 'intent':
      return finding.do && on !== null
        ? words.intent(finder, name(on), aim(on, finding.do, finding.on))
        : words.noIntent(finder, name(on));
    case 'watched': {
      const { post } = ACTION_FACTS[action];
      return post
        ? words.watchedPlace(finder, post, several(finding.visitors))
        : words.watchedRoom(finder, name(on), finding.left === true, several(finding.visitors));
    }
    case 'trapped':
      return words.trapped(finder, finding.was);
    case 'fact':
      return 'role' in finding
        ? words.role(finder, name(finding.who), roles[finding.role].name, finding.side)
        : words.confessed(finder, name(finding.who), finding.day, aim(finding.who, finding.do, finding.on));
    case 'rummaged':
    case 'overheard':
      return words[finding.type](finder, name(finding.who), finding.do && s.deeds[finding.do]);
  }
}

function lineOf(record: PhaseRecord, who: Seat, finding: Finding): StoryLine[] {
  const { all, about, name, moveOf } = record;
  const deed = all('did').find((one) => one.who === who);
  if (!deed) return [];
  const named = moveOf(who)?.on;
  const text = tell(record, deed, finding);
  const isMisled = isAboutTarget(finding) && named !== undefined && named !== deed.on;
  return [about(who, isMisled ? `${text} ${s.findings.misled(name(who), name(deed.on), name(named))}` : text)];
}

export const findings = (record: PhaseRecord): StoryLine[] =>
  record.events.flatMap((event) =>
    'notice' in event && isFinding(event.notice) ? lineOf(record, event.to, event.notice) : [],
  );
