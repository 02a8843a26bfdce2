// Seeded changes to something valid, which reach deeper into a parser than noise does.
import fc from 'fast-check';

const spot = fc.nat(1e9);
const EDGES = [0, 1, 2, 10, 0x22, 0x7f, 0x80, 0xff];

/** `original` is an array of bytes or of letters. */
function edited(original, item) {
  const edit = fc.tuple(
    fc.constantFrom('set', 'set', 'set', 'insert', 'drop', 'repeat', 'cut'),
    fc.oneof(fc.nat(40), spot),
    item,
    fc.nat(40),
  );
  return fc.array(edit, { minLength: 1, maxLength: 4 }).map((edits) =>
    edits.reduce(
      (items, [how, place, value, length]) => {
        const at = place % (items.length + 1);
        if (how === 'cut') return items.slice(0, at);
        if (how === 'drop') return items.toSpliced(at, length + 1);
        if (how === 'repeat') return items.toSpliced(at, 0, ...items.slice(at, at + length));
        return items.toSpliced(at, how === 'set' ? 1 : 0, value);
      },
      [...original],
    ),
  );
}

export const mutatedBytes = (bytes) =>
  edited(bytes, fc.oneof(fc.nat(255), fc.constantFrom(...EDGES))).map((items) => Uint8Array.from(items));

export const mutatedText = (text) =>
  edited(text, fc.oneof(fc.constantFrom(...'abz27#/%= \n'), fc.string({ unit: 'binary', maxLength: 2 }))).map((items) =>
    items.join(''),
  );

const ODD = [
  undefined,
  null,
  true,
  -1,
  0,
  1,
  2,
  63,
  64,
  0.5,
  2 ** 31,
  8e15,
  1e308,
  '',
  'A'.repeat(43),
  '__proto__',
  'constructor',
  [],
  [[]],
  [63],
  {},
];

const pathsIn = (value, path = []) => [
  path,
  ...(value && typeof value === 'object'
    ? Object.keys(value).flatMap((key) => pathsIn(value[key], [...path, key]))
    : []),
];
const valueAt = (value, path) => path.reduce((inner, key) => inner[key], value);

function replaced(value, [key, ...rest], make) {
  if (key === undefined) return make(value);
  const inner = replaced(value[key], rest, make);
  if (!Array.isArray(value)) return { ...value, [key]: inner };
  return inner === undefined ? value.toSpliced(Number(key), 1) : value.with(Number(key), inner);
}

/** One field, at any depth, is dropped, doubled, made odd, or given another field's value. */
export function mutatedJson(value) {
  const paths = pathsIn(value).slice(1);
  // By depth first, or a long list would take nearly all the changes.
  const depths = [...new Set(paths.map(({ length }) => length))];
  const path = fc
    .constantFrom(...depths)
    .chain((depth) => fc.constantFrom(...paths.filter(({ length }) => length === depth)));
  const change = fc.oneof(
    { weight: 3, arbitrary: fc.constantFrom(...ODD).map((odd) => () => odd) },
    path.map((other) => () => valueAt(value, other)),
    fc.constant((old) => (Array.isArray(old) ? [...old, ...old] : typeof old === 'number' ? old + 1 : [old])),
  );
  return fc.tuple(path, change).map(([where, make]) => replaced(value, where, make));
}

/** Gives `read` each sample, and tallies what it answers. Whatever it throws is reported with its input. */
export async function fuzz(arbitrary, numRuns, read) {
  const answers = new Set();
  const property = fc.asyncProperty(arbitrary, async (input) => void answers.add(await read(input)));
  await fc.assert(property, { seed: 5, numRuns, endOnFailure: true });
  return [...answers].sort();
}
