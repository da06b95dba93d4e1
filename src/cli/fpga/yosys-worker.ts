import { parentPort } from 'node:worker_threads';
import { preloadYosys, runYosys, type Yosys } from '../../rtl/verilog-in/yosys.ts';

preloadYosys();
parentPort?.on('message', async (job: Parameters<Yosys>) => parentPort?.postMessage(await runYosys(...job)));
