// Apart from the format, which a game needs at its start, since decoding is a large download.
import { decode } from '../../base/decode.ts';
import { plainText } from '../../base/plain-text.ts';
import { MAX_REPLAY_BYTES, type ParsedReplay, parseReplay } from './replay-file.ts';

export function readReplay(bytes: Uint8Array): ParsedReplay {
  if (bytes.length > MAX_REPLAY_BYTES) return { ok: false, error: { code: 'too-large' } };
  return parseReplay(plainText(decode(bytes)));
}
