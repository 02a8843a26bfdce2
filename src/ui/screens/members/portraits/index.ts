/** A portrait's id is its file's name. Rooms store ids, so a file is never renamed or removed. */
const files = import.meta.glob<string>('./*.svg', { eager: true, import: 'default' });

/** The address of a portrait. There is none for an id that only a newer app knows. */
export const portraitUrl = (id: string | null | undefined): string | undefined =>
  id ? files[`./${id}.svg`] : undefined;
