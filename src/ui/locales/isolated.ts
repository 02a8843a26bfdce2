/** A name for use inside a sentence: written right to left, it can't reorder the words around it. */
export const isolated = (name: string) => String.fromCharCode(0x2068) + name + String.fromCharCode(0x2069);
