import { help } from './helper.ts';

self.onmessage = (event) => help(event.data);
