// A protocol engine that takes the first free point, and on its second move of a game does as its argument says.
import { createInterface } from 'node:readline';

const FAULTS = {
  hang: () => setInterval(() => console.log('MESSAGE still thinking'), 20),
  die: () => process.exit(3),
  cheat: () => console.log('0,0'),
  refuse: () => console.log('ERROR \x1b[2Jno'),
};
let [taken, moves] = [new Set(), 0];

console.log('Poor Engine 1.0\r');
for await (const line of createInterface({ input: process.stdin })) {
  if (line.startsWith('START')) {
    [taken, moves] = [new Set(), 0];
    console.log('OK\r');
  }
  taken.add(/\d+,\d+/.exec(line)?.[0]);
  if (!/^(BEGIN|TURN|DONE)/.test(line)) continue;
  const point = Array.from({ length: 225 }, (_, at) => `${at % 15},${Math.floor(at / 15)}`).find(
    (xy) => !taken.has(xy),
  );
  taken.add(point);
  if (++moves === 2 && FAULTS[process.argv[2]]) FAULTS[process.argv[2]]();
  else console.log(`${point}\r`);
}
