const BUFFER_BYTES = 1 << 16;
const ZERO = '0'.charCodeAt(0);

/** Buffers ASCII without making strings, whose garbage would swell the heap over a dump of gigabytes. */
export class Output {
  private readonly bytes = new Uint8Array(BUFFER_BYTES);
  private length = 0;

  constructor(private readonly write: (bytes: Uint8Array) => void) {}

  text(text: string): this {
    for (let index = 0; index < text.length; index++) {
      if (this.length === BUFFER_BYTES) this.flush();
      this.bytes[this.length++] = text.charCodeAt(index);
    }
    return this;
  }

  digits(value: number, radix: 2 | 10): this {
    let count = 1;
    for (let power: number = radix; power <= value; power *= radix) count++;
    if (this.length + count > BUFFER_BYTES) this.flush();
    for (let rest = value, at = this.length + count - 1; at >= this.length; at--) {
      const higher = Math.floor(rest / radix);
      this.bytes[at] = ZERO + (rest - higher * radix);
      rest = higher;
    }
    this.length += count;
    return this;
  }

  flush(): void {
    this.write(this.bytes.subarray(0, this.length));
    this.length = 0;
  }
}
