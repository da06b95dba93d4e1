// The bits that the result of an operation can ever have set.
import { ALL, type Arithmetic, isConstant, lowestBitOf, type Node } from './node.ts';

export const upTo = (max: number): number => (max > ALL ? ALL : 2 ** (32 - Math.clz32(max)) - 1);

export function maskOf(op: Arithmetic, a: Node, b: Node): number {
  switch (op) {
    case 'add':
      return (upTo(a.mask + b.mask) & -lowestBitOf(a.mask | b.mask)) >>> 0;
    case 'mul':
      return upTo(a.mask * b.mask);
    case 'divide':
      return upTo(isConstant(b) ? a.mask / b.value : a.mask);
    case 'sub':
      return isConstant(a) && b.mask <= a.value ? upTo(a.value) : ALL;
    case 'and':
      return (a.mask & b.mask) >>> 0;
    case 'or':
    case 'xor':
      return (a.mask | b.mask) >>> 0;
    case 'shl':
      return isConstant(b) ? (a.mask << b.value) >>> 0 : a.mask && upTo(a.mask * 2 ** Math.min(b.mask, 32));
    case 'shr':
      return isConstant(b) ? a.mask >>> b.value : upTo(a.mask);
    case 'lt':
      return a.mask === ALL && isConstant(a) ? 0 : 1;
    default:
      return 1;
  }
}
