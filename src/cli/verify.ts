import { parseArgs } from 'node:util';
import { GAMES } from '../engine/games';
import { audit } from '../room/audit/audit';
import type { Report } from '../room/audit/types';
import { MAX_GAME_FILE_BYTES, readGameFile, type GameFileProblem } from '../room/codes/game-file';
import { cleanLine } from '../room/wire/text';
import { audit as t } from '../ui/locales/audit';
import { LANGUAGES, language } from '../ui/locales/language';
import { formatReport } from '../ui/screens/audit/format-report';
import { loadAuditFormatters } from './audit-formatters';
import { readUserFile, UnreadableFile } from './user-file';

const usage = (invocation: string) => `Usage: ${invocation} FILE [--json] [--lang ${LANGUAGES.join('|')}]
Plays a saved game again from its revealed secret, and says whether the host ran it by the rules.

Exit status: 0 all matches; 1 something differs; 2 the file can't be read; 3 the game can't be checked.`;

const EXIT: Record<Report['status'], number> = { verified: 0, qualified: 0, failed: 1, unrevealed: 3, unsupported: 3 };

const PROBLEMS: Record<GameFileProblem, string> = {
  'not-a-game': 'this is not a Nightwood game file. Save one from the story at the end of a game',
  newer: 'this file was saved by a newer Nightwood. Update, then try again',
  cut: 'the file is cut off. Save or send it again',
  mangled: 'the file has been changed or damaged. Save or send it again',
  'too-large': `it holds more than ${MAX_GAME_FILE_BYTES / 1e6} MB, which no game does`,
};

const INDENT = '  ';

async function inWords(report: Report): Promise<string> {
  const formatters = await loadAuditFormatters(report.game);
  const { title, text, details, remarks, decisive, unreceipted, mark } = formatReport(report, formatters);
  const lines = [
    title,
    text,
    ...details.map(([label, value]) => `${INDENT}${label}: ${value}`),
    ...remarks.map((remark) => `- ${remark}`),
    ...(decisive.length > 0 ? [`${t.decisive}. ${t.decisiveHint}`] : []),
    ...decisive.map((line) => INDENT + line),
    ...(unreceipted.length > 0 ? [`${t.unreceipted}. ${t.unreceiptedHint}`] : []),
    ...unreceipted.map((line) => INDENT + line),
    mark,
  ];
  // A setup's text may hold a terminal's controls, and terminals show the marks that isolate a name as boxes.
  return lines.map((line) => (line.startsWith(INDENT) ? INDENT : '') + cleanLine(line)).join('\n');
}

function refuse(message: string): number {
  console.error(message);
  return 2;
}

async function verify(args: string[], invocation: string): Promise<number> {
  const { positionals, values } = parseArgs({
    args,
    allowPositionals: true,
    options: { json: { type: 'boolean' }, lang: { type: 'string' }, help: { type: 'boolean', short: 'h' } },
  });
  if (values.help) {
    console.log(usage(invocation));
    return 0;
  }
  const [file, ...more] = positionals;
  const lang = LANGUAGES.find((code) => code === (values.lang ?? 'en'));
  if (file === undefined || more.length > 0) return refuse(`Name one game file.\n\n${usage(invocation)}`);
  if (!lang) return refuse(`--lang must be ${LANGUAGES.join(' or ')}, not "${values.lang}".`);
  await language.choose(lang);

  const evidence = await readGameFile(readUserFile(file, MAX_GAME_FILE_BYTES));
  if (typeof evidence === 'string') return refuse(`${file}: ${PROBLEMS[evidence]}.`);
  const report = await audit(evidence, GAMES);
  const { replay, fault, ...facts } = report;
  const { told, due, hearer, ...place } = fault ?? {};
  const words = await inWords(report);
  console.log(values.json ? JSON.stringify({ version: 1, ...facts, fault: fault && place, words }) : words);
  return EXIT[report.status];
}

export const run = (args: string[], invocation: string) =>
  verify(args, invocation).catch((error: NodeJS.ErrnoException) => {
    if (error instanceof UnreadableFile) return refuse(error.message);
    if (error.code?.startsWith('ERR_PARSE_ARGS')) return refuse(`${error.message}\n\n${usage(invocation)}`);
    throw error;
  });
