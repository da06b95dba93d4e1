import type { Command } from './bindings.ts';

type Send = (command: Command, isDown: boolean, time: number) => void;

/** Merges keys and buttons. Each press counts, and a command is let go when the last one that holds it is. */
export class Held {
  private readonly commands = new Map<string, Command>();

  constructor(private readonly send: Send) {}

  get all(): Command[] {
    return [...this.commands.values()];
  }

  has(code: string): boolean {
    return this.commands.has(code);
  }

  press(code: string, command: Command, time: number): void {
    if (this.all.includes(command)) this.send(command, false, time);
    this.commands.set(code, command);
    this.send(command, true, time);
  }

  release(code: string, time: number): void {
    const command = this.commands.get(code);
    this.commands.delete(code);
    if (command && !this.all.includes(command)) this.send(command, false, time);
  }

  releaseAll(time: number): void {
    for (const code of [...this.commands.keys()]) this.release(code, time);
  }
}
