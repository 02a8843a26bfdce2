interface Terminal {
  isTTY?: boolean;
  columns?: number;
  write(text: string): unknown;
}

const CLEAR_LINE = '\r\x1b[K';
const MAX_WIDTH = 30;

/** A bar that redraws itself on a terminal, and writes nothing to a file or a pipe. */
export function progressBar(terminal: Terminal, total: number) {
  let drawn = -1;
  return {
    show(done: number): void {
      const percent = Math.floor((100 * done) / total);
      if (!terminal.isTTY || percent === drawn) return;
      drawn = percent;
      const label = ` ${String(percent).padStart(3)}% of ${total}`;
      // A line that wraps could not be drawn over.
      const width = Math.max(0, Math.min(MAX_WIDTH, (terminal.columns || 80) - label.length - 1));
      const filled = Math.floor((width * done) / total);
      terminal.write(`${CLEAR_LINE}${'█'.repeat(filled)}${'░'.repeat(width - filled)}${label}`);
    },
    clear(): void {
      if (terminal.isTTY) terminal.write(CLEAR_LINE);
    },
  };
}
