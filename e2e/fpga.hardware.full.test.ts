import { it } from 'vitest';
import { expectBitstream } from './testing/bitstream.ts';

it('the iCEBreaker’s bitstream meets 25.125 MHz', () => expectBitstream('icebreaker', 25.125));
