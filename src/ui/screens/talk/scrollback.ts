/**
 * A game's chat as one numbered list. The first line of the phase `origin` is 0, and earlier lines count down from it.
 * So the end can be drawn without reading the phases before, each of which has to be sorted and cleaned.
 */
export function scrollback<Phase extends { chat: readonly unknown[] }>(phases: readonly Phase[], origin: number) {
  /** The latest phase that begins no later than this line, or else the game's first, and its first line's number. */
  function reach(line: number) {
    let [index, start] = [Math.min(origin, phases.length), 0];
    while (start > line && index > 0) start -= phases[--index]?.chat.length ?? 0;
    return { index, start };
  }

  return {
    /** The number after the last line's. */
    end: phases.slice(origin).reduce((sum, { chat }) => sum + chat.length, 0),
    /** This number, or the first line's if the chat doesn't go back so far. */
    earliest: (line: number) => Math.max(line, reach(line).start),
    /** The phases that have any lines from this one on, and how many of each one's come before it. */
    from(line: number): { phase: Phase; skipped: number }[] {
      const first = reach(line);
      let { start } = first;
      return phases.slice(first.index).flatMap((phase) => {
        const skipped = Math.max(0, line - start);
        start += phase.chat.length;
        return skipped < phase.chat.length ? { phase, skipped } : [];
      });
    },
  };
}
