// Input is read during a search, so commands wait their turn here, and a later one can cut an earlier one short.
import type { ProtocolCommand } from './reader.ts';

export interface QueuedCommand extends ProtocolCommand {
  readonly receivedAt: number;
  /** `stopped` asks for the move at once, and `dropped` for none. */
  interruption?: 'stopped' | 'dropped';
}

export class CommandQueue {
  readonly #commands: QueuedCommand[] = [];
  #idle: Promise<void> = Promise.resolve();

  constructor(private readonly run: (command: QueuedCommand) => Promise<void>) {}

  /** Resolves once every command so far has been run. */
  get idle(): Promise<void> {
    return this.#idle;
  }

  get running(): ProtocolCommand | undefined {
    return this.#commands.at(0);
  }

  /** Those behind the one that is running. */
  get waiting(): readonly ProtocolCommand[] {
    return this.#commands.slice(1);
  }

  add(command: ProtocolCommand): void {
    const queued = { ...command, receivedAt: performance.now() };
    this.#commands.push(queued);
    this.#idle = this.#idle.then(async () => {
      await this.run(queued);
      this.#commands.shift();
    });
  }

  interruptRunning(interruption: QueuedCommand['interruption']): void {
    this.#commands[0].interruption ??= interruption;
  }

  stopAll(): void {
    for (const command of this.#commands) command.interruption ??= 'stopped';
  }
}
