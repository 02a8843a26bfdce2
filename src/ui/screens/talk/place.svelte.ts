import { tick } from 'svelte';
import type { VirtualizerHandle } from 'virtua/svelte';

/** The end of a log, or a post with this much room above it. */
type Goal = 'end' | { id: string; margin: number };

const NEAR_PX = 8;
const FAR_PX = 80;
/** A post counts as on the screen once this much of it is. */
const GLIMPSE_PX = 28;

/**
 * Holds a log at a goal until the reader scrolls away. A row's height is a guess until it is drawn, so the goal moves,
 * and has to be sought again after each measurement. Without a goal, the list itself keeps the reader's place.
 */
export class Place {
  isAtEnd = true;
  isFarFromEnd = $state(false);
  private goal: Goal | null = null;
  private heldAt = 0;

  constructor(
    private readonly parts: () => { scroller: HTMLElement; list: VirtualizerHandle } | undefined,
    private readonly indexOf: (id: string) => number,
    private readonly onmove: () => void,
  ) {}

  hold(goal: Goal): void {
    this.goal = goal;
    this.isAtEnd = goal === 'end';
    this.keep();
  }

  /** Call it when the rows or the log have changed size. */
  keep(): void {
    void tick().then(() => {
      const [scroller, top] = [this.parts()?.scroller, this.goalTop()];
      if (!scroller) return;
      if (top !== null) {
        scroller.scrollTop = top;
        this.heldAt = scroller.scrollTop;
      }
      this.measure(scroller);
    });
  }

  noteScroll(): void {
    const scroller = this.parts()?.scroller;
    if (!scroller) return;
    const isHeld = [this.heldAt, this.goalTop() ?? NaN].some((top) => Math.abs(scroller.scrollTop - top) < 2);
    this.measure(scroller);
    if (this.goal === null || !isHeld) this.goal = this.isAtEnd ? 'end' : null;
  }

  /** The index of the last row on the screen, or -1 before any is drawn. */
  lastVisible(): number {
    const list = this.parts()?.list;
    if (!list?.getViewportSize()) return -1;
    return list.findItemIndex((this.goalTop() ?? list.getScrollOffset()) + list.getViewportSize() - GLIMPSE_PX);
  }

  private goalTop(): number | null {
    const [parts, goal] = [this.parts(), this.goal];
    if (!parts || !goal) return null;
    const end = parts.scroller.scrollHeight - parts.scroller.clientHeight;
    const index = goal === 'end' ? -1 : this.indexOf(goal.id);
    if (goal === 'end' || index < 0) return end;
    return Math.max(0, Math.min(end, parts.list.getItemOffset(index) - goal.margin));
  }

  private measure({ scrollHeight, scrollTop, clientHeight }: HTMLElement): void {
    const below = scrollHeight - scrollTop - clientHeight;
    this.isAtEnd = below < NEAR_PX;
    this.isFarFromEnd = below > FAR_PX;
    this.onmove();
  }
}
