const MAX_LETTERS = 40;

/**
 * A file's name, without an extension. Of the season's name it keeps only letters and digits, and it begins with the
 * app's, so that no system takes it for a path, a hidden file, a device or another type of file.
 */
export function fileNameOf(seasonName: string | null, otherwise: string): string {
  const words = seasonName?.normalize('NFC').match(/[\p{L}\p{N}]+/gu);
  return words ? `nightwood-${[...words.join('-')].slice(0, MAX_LETTERS).join('').replace(/-$/, '')}` : otherwise;
}
