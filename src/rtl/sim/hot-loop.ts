// Takes the hot loop's strands forward together, each by its own clock, as far as the one that stops first.
import { Beat } from './beat.ts';
import type { Domain } from './domains.ts';
import type { LoopOptions } from './emit.ts';
import { Strand } from './strand.ts';
import { strandsOf } from './strands.ts';
import type { Workspace } from './workspace.ts';

/** No call is longer, so that one which nothing ends is met again, and V8 can swap in optimised code. */
const LONGEST_CALL = 8192;

interface Member {
  readonly strand: Strand;
  readonly beat: Beat | undefined;
  /** Its own passes in this call. */
  made: number;
  /** How often it has been the one to stop. */
  stops: number;
}

export class HotLoop {
  /** Those that stop most often are first, which leaves least to be taken back. */
  private readonly members: Member[] = [];
  private readonly beats: Beat[] = [];
  private readonly period: number;

  /** `phaseSlot` is that of the circuit's `phase`. */
  constructor(
    domains: readonly Domain[],
    private readonly workspace: Workspace,
    stirring: LoopOptions['stirring'],
    private readonly phaseSlot = 0,
  ) {
    this.period = domains[0].pass.clocks;
    for (const { pass, oscillator } of domains) {
      const beat = oscillator && new Beat(oscillator);
      if (beat) this.beats.push(beat);
      for (const part of strandsOf(pass)) {
        const strand = new Strand(part, workspace, { name: `hot ${this.members.length}`, stirring });
        this.members.push({ strand, beat, made: 0, stops: 0 });
      }
    }
  }

  /** The most passes of its own that any strand has made from memory. */
  get recalled(): number {
    return this.members.reduce((most, { strand }) => Math.max(most, strand.recalled), 0);
  }

  get shape(): 'whole' | 'stranded' | 'domained' {
    return this.beats.length > 0 ? 'domained' : this.members.length > 1 ? 'stranded' : 'whole';
  }

  prepare(): void {
    for (const { strand } of this.members) strand.prepare();
  }

  /** Returns how many of the passes it made. Unless that is all of them, the next is for another loop. */
  run(passes: number): number {
    const { members, workspace } = this;
    let most = passes;
    for (let at = 0; at < members.length; at++) {
      const limit = members[at].strand.code.enter();
      if (limit >= 0 && limit < passes * this.period)
        most = Math.min(most, this.passesFor(members[at], workspace.signed[this.phaseSlot], limit));
    }
    // The counters stand until the end, as what was worked out from them does.
    const phase = workspace.signed[this.phaseSlot];
    let made = 0;
    for (let more = LONGEST_CALL; more === LONGEST_CALL && made < most; made += more)
      more = this.call(Math.min(most - made, LONGEST_CALL));
    for (let at = 0; at < members.length; at++) members[at].strand.catchUp(this.ownPasses(members[at], phase, made));
    return made;
  }

  private call(wanted: number): number {
    const { members, workspace, beats } = this;
    const words = workspace.signed;
    const start = words[workspace.clock];
    const phase = words[this.phaseSlot];
    for (let at = 0; at < members.length; at++) {
      members[at].made = 0;
      members[at].strand.mark();
    }
    let most = wanted;
    for (let at = 0; at < members.length; at++) {
      const member = members[at];
      const passes = this.ownPasses(member, phase, most);
      if (member.made === passes) continue;
      if (member.made > 0) member.strand.backToMark();
      words[workspace.clock] = start;
      member.made = passes > 0 ? member.strand.run(passes) : 0;
      if (member.made === passes) continue;
      most = this.passesFor(member, phase, member.made);
      if (++member.stops > members[0].stops) [members[0], members[at]] = [member, members[0]];
      at = -1;
    }
    const clocks = most * this.period;
    words[workspace.clock] = start + clocks;
    if (beats.length > 0) this.moveOscillators(start, phase, clocks);
    return most;
  }

  private moveOscillators(start: number, phase: number, clocks: number): void {
    const { members, beats } = this;
    const words = this.workspace.signed;
    for (const { strand, beat } of members) if (beat) strand.restamp(beat, start, phase);
    for (const beat of beats) {
      const { value: slot } = beat.oscillator.level;
      words[slot] = beat.levelAfter(phase, clocks, words[slot]);
    }
    words[this.phaseSlot] = (phase + clocks) % beats[0].round;
  }

  private ownPasses({ beat }: Member, phase: number, passes: number): number {
    return beat ? beat.risesIn(phase, passes * this.period) : passes;
  }

  /** The most of the whole loop's passes in which a strand makes no more than so many of its own. */
  private passesFor({ beat }: Member, phase: number, own: number): number {
    return beat ? Math.floor(beat.clocksFor(phase, own) / this.period) : own;
  }
}
