import { safe } from './terminal';

const QUIET_MS = 500;
const PERIOD_MS = 100;

interface Screen {
  readonly isTTY?: boolean;
  readonly columns?: number;
  write(text: string): unknown;
}

/** One line that rewrites itself. It appears only on a terminal, and only once a run has proved long. */
export class Progress {
  private due: number;
  private shown = false;

  constructor(
    private readonly screen: Screen = process.stderr,
    private readonly now: () => number = Date.now,
    terminal = process.env.TERM,
  ) {
    this.due = screen.isTTY && terminal !== 'dumb' ? now() + QUIET_MS : Infinity;
  }

  show(message: string): void {
    if (this.due === Infinity || this.now() < this.due) return;
    this.due = this.now() + PERIOD_MS;
    this.shown = true;
    this.screen.write(`\r${safe(message).slice(0, (this.screen.columns || 80) - 1)}\x1b[K`);
  }

  clear(): void {
    if (this.shown) this.screen.write('\r\x1b[K');
    this.shown = false;
  }
}
