export const TIMER_HZ = 1_193_182;

export const PORT = { counter2: 0x42, control: 0x43, portB: 0x61 } as const;

/** PB0 is the timer's gate, and PB1 lets its output through to the speaker. */
export const SPEAKER_ON = 0b11;
const GATE = 0b01;

type Byte = 'low' | 'high';

/** The bytes that make up a divisor, by bits 5 and 4 of a control word. 00 only latches the count for reading. */
const ACCESS: readonly (readonly Byte[])[] = [[], ['low'], ['high'], ['low', 'high']];

/** The PC speaker: counter 2 of an 8253 timer behind two bits of an 8255's port B. Only square-wave mode sounds. */
export class Speaker {
  readonly #ticksPerSample: number;
  #portB = 0;
  #isSquareWave = false;
  #access: readonly Byte[] = [];
  #bytesWritten = 0;
  #partialDivisor = 0;
  #divisor: number | undefined;
  #isHigh = false;
  #ticksLeft = 0;

  constructor(sampleRate: number) {
    if (!(sampleRate > 0 && sampleRate <= TIMER_HZ)) throw new RangeError(`${sampleRate} Hz is not a sample rate`);
    this.#ticksPerSample = TIMER_HZ / sampleRate;
  }

  get portB(): number {
    return this.#portB;
  }

  write(port: number, byte: number): void {
    if (byte !== (byte & 0xff)) throw new RangeError(`A port takes a byte, not ${byte}`);
    if (port === PORT.control) this.#writeControl(byte);
    else if (port === PORT.counter2) this.#writeCounter(byte);
    else if (port === PORT.portB) this.#writePortB(byte);
    else throw new RangeError(`The speaker has no port 0x${port.toString(16)}`);
  }

  /** Lets time pass, and writes what is heard: from -1 to 1, and 0 for silence. */
  fill(samples: Float32Array): void {
    const divisor = this.#divisor;
    const isCounting = this.#isSquareWave && divisor !== undefined && (this.#portB & GATE) !== 0;
    if (isCounting) for (let index = 0; index < samples.length; index++) samples[index] = this.#nextSample(divisor);
    if (!isCounting || (this.#portB & SPEAKER_ON) !== SPEAKER_ON) samples.fill(0);
  }

  #writeControl(word: number): void {
    const access = ACCESS[(word >> 4) & 0b11];
    if (word >> 6 !== 2 || access.length === 0) return;
    this.#access = access;
    // Modes 3 and 7 are the same mode.
    this.#isSquareWave = ((word >> 1) & 0b11) === 3;
    this.#bytesWritten = 0;
    this.#partialDivisor = 0;
    this.#divisor = undefined;
    this.#restartWave();
  }

  #writeCounter(byte: number): void {
    this.#partialDivisor |= this.#access[this.#bytesWritten++] === 'high' ? byte << 8 : byte;
    if (this.#bytesWritten < this.#access.length) return;
    this.#divisor = this.#partialDivisor || 0x10000;
    this.#bytesWritten = 0;
    this.#partialDivisor = 0;
  }

  #writePortB(byte: number): void {
    if (byte & ~this.#portB & GATE) this.#restartWave();
    this.#portB = byte;
  }

  #restartWave(): void {
    this.#isHigh = false;
    this.#ticksLeft = 0;
  }

  /** The mean over the sample's span: reading the wave at one instant would alias audibly. */
  #nextSample(divisor: number): number {
    let sum = 0;
    for (let ticks = this.#ticksPerSample; ticks > 0; ) {
      if (this.#ticksLeft === 0) {
        this.#isHigh = !this.#isHigh;
        this.#ticksLeft = (divisor + Number(this.#isHigh)) >> 1;
      }
      const span = Math.min(ticks, this.#ticksLeft);
      sum += this.#isHigh ? span : -span;
      this.#ticksLeft -= span;
      ticks -= span;
    }
    return sum / this.#ticksPerSample;
  }
}
