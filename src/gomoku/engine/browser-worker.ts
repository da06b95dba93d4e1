import { KERNEL_URL } from './instance.ts';
import { serve } from './service.ts';

// A message to ourselves comes back at once, where a timer would be held for 4 ms or more.
const echo = new MessageChannel();

const receive = serve({
  loadKernel: async () => {
    const response = await fetch(KERNEL_URL);
    if (!response.ok) throw new Error(`${KERNEL_URL} gave status ${response.status}`);
    return response.arrayBuffer();
  },
  send: (message) => self.postMessage(message),
  nextTask: () =>
    new Promise((resolve) => {
      echo.port1.onmessage = () => resolve();
      echo.port2.postMessage(undefined);
    }),
});

self.onmessage = (event) => receive(event.data);
